noinst_LIBRARIES += %D%/librender.a
%C%_librender_a_SOURCES = \
	%D%/box.h \
	%D%/canvas.c %D%/canvas.h \
	%D%/colour.c %D%/colour.h \
	%D%/draw.c %D%/draw.h \
	%D%/draw_context.c %D%/draw_context.h \
	%D%/glyphs.c %D%/glyphs.h \
	%D%/layout.c %D%/layout.h \
	%D%/layout_crypt.c \
	%D%/layout_tower.c \
	%D%/palette.c \
	%D%/writing.c %D%/writing.h
include %D%/board/local.mk
include %D%/widgets/local.mk
