src_render_librender_a_SOURCES += \
	%D%/board.c %D%/board.h \
	%D%/faces.c %D%/faces.h \
	%D%/light.c \
	%D%/motion.c \
	%D%/overlay.c \
	%D%/sprites.c \
	%D%/terrain.c \
	%D%/terrain_pixels.c \
	%D%/tile.c %D%/tile.h
