noinst_LIBRARIES += %D%/librender.a
%C%_librender_a_SOURCES = \
	%D%/box.h \
	%D%/canvas.c %D%/canvas.h \
	%D%/colour.c %D%/colour.h \
	%D%/draw.c %D%/draw.h \
	%D%/draw_context.c %D%/draw_context.h \
	%D%/glyphs.c \
	%D%/layout.c %D%/layout.h \
	%D%/layout_crypt.c \
	%D%/layout_sprites.c \
	%D%/layout_tower.c \
	%D%/palette.c \
	%D%/writing.c %D%/writing.h \
	%D%/board/board.c %D%/board/board.h \
	%D%/board/faces.c %D%/board/faces.h \
	%D%/board/light.c \
	%D%/board/motion.c \
	%D%/board/overlay.c \
	%D%/board/pixels.c \
	%D%/board/sprites.c \
	%D%/board/terrain.c \
	%D%/board/terrain_pixels.c \
	%D%/board/tile.c %D%/board/tile.h \
	%D%/widgets/banner.c %D%/widgets/widgets.h \
	%D%/widgets/buttons.c \
	%D%/widgets/caption.c \
	%D%/widgets/dialog.c \
	%D%/widgets/ending.c \
	%D%/widgets/hud.c \
	%D%/widgets/journal.c \
	%D%/widgets/messages.c \
	%D%/widgets/notes.c \
	%D%/widgets/table.c \
	%D%/widgets/tower_legend.c
