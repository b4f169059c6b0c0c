src_present_libpresent_a_SOURCES += \
	%D%/presenter.c \
	%D%/words.c %D%/words.h
