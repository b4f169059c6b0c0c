src_present_libpresent_a_SOURCES += \
	%D%/presenter.c \
	%D%/rows.c %D%/rows.h
