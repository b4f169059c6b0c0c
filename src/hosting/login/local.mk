src_hosting_libhosting_a_SOURCES += \
	%D%/admission.c %D%/admission.h \
	%D%/caller.c %D%/caller.h \
	%D%/launch.c %D%/launch.h \
	%D%/request.c %D%/request.h
