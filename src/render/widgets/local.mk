src_render_librender_a_SOURCES += \
	%D%/banner.c %D%/banner.h \
	%D%/buttons.c %D%/buttons.h \
	%D%/caption.c %D%/caption.h \
	%D%/dialog.c %D%/dialog.h \
	%D%/ending.c %D%/ending.h \
	%D%/hud.c %D%/hud.h \
	%D%/messages.c %D%/messages.h \
	%D%/notes.c %D%/notes.h \
	%D%/table.c %D%/table.h \
	%D%/tower_legend.c %D%/tower_legend.h
