src_app_libapp_a_SOURCES += \
	%D%/ending.c %D%/ending.h \
	%D%/look.c %D%/look.h \
	%D%/play.c %D%/play.h \
	%D%/tips.c %D%/tips.h \
	%D%/turn.c %D%/turn.h \
	%D%/walk.c %D%/walk.h
