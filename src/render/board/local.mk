src_render_librender_a_SOURCES += \
	%D%/board.c %D%/board.h \
	%D%/faces.c %D%/faces.h \
	%D%/light.c %D%/light.h \
	%D%/motion.c \
	%D%/overlay.c %D%/overlay.h \
	%D%/sprites.c %D%/sprites.h \
	%D%/terrain.c %D%/terrain.h \
	%D%/terrain_pixels.c \
	%D%/tile.c %D%/tile.h
