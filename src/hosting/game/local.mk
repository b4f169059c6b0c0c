src_hosting_libhosting_a_SOURCES += \
	%D%/allowance.c %D%/allowance.h \
	%D%/audience.c \
	%D%/hosted.c %D%/hosted.h \
	%D%/naming.c \
	%D%/visit.c %D%/visit.h \
	%D%/watch.c
