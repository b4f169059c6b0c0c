src_render_librender_a_SOURCES += \
	%D%/banner.c %D%/widgets.h \
	%D%/buttons.c \
	%D%/caption.c \
	%D%/dialog.c \
	%D%/ending.c \
	%D%/hud.c \
	%D%/messages.c \
	%D%/notes.c \
	%D%/table.c \
	%D%/tower_legend.c
