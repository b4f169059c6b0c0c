src_curses_libfullscreen_a_SOURCES += \
	%D%/banner.c %D%/banner.h \
	%D%/board.c %D%/board.h \
	%D%/box.h \
	%D%/buttons.c %D%/buttons.h \
	%D%/canvas.c %D%/canvas.h \
	%D%/caption.c %D%/caption.h \
	%D%/colour.c %D%/colour.h \
	%D%/dialog.c %D%/dialog.h \
	%D%/draw.c %D%/draw.h \
	%D%/easel.c %D%/easel.h \
	%D%/ending.c %D%/ending.h \
	%D%/faces.c %D%/faces.h \
	%D%/glyphs.c %D%/glyphs.h \
	%D%/hud.c %D%/hud.h \
	%D%/layout.c %D%/layout.h \
	%D%/legend.c %D%/legend.h \
	%D%/light.c %D%/light.h \
	%D%/margins.c %D%/margins.h \
	%D%/messages.c %D%/messages.h \
	%D%/notes.c %D%/notes.h \
	%D%/palette.c %D%/palette.h \
	%D%/scene.c %D%/scene.h \
	%D%/scene_motion.c \
	%D%/scene_tower.c \
	%D%/sprites.c %D%/sprites.h \
	%D%/table.c %D%/table.h \
	%D%/terrain.c %D%/terrain.h \
	%D%/terrain_pixels.c \
	%D%/tile.c %D%/tile.h \
	%D%/tower_margins.c \
	%D%/writing.c %D%/writing.h
