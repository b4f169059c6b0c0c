src_app_libapp_a_SOURCES += \
	%D%/panel_input.c \
	%D%/screen.h \
	%D%/stack.c %D%/stack.h
