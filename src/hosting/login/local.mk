src_hosting_libhosting_a_SOURCES += \
	%D%/admission.c \
	%D%/caller.c %D%/login.h \
	%D%/launch.c \
	%D%/request.c %D%/request.h
