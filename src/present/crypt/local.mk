src_present_libpresent_a_SOURCES += \
	%D%/words.c %D%/words.h
