src_app_libapp_a_SOURCES += \
	%D%/replay.c %D%/replay.h
