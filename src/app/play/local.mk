src_app_libapp_a_SOURCES += \
	%D%/look.c \
	%D%/play.c %D%/play.h \
	%D%/play_view.c \
	%D%/walk.c
