src_app_libapp_a_SOURCES += \
	%D%/crypt.c \
	%D%/hooks.h \
	%D%/tower.c
