noinst_LIBRARIES += %D%/libfullscreen.a
%C%_libfullscreen_a_SOURCES = \
	%D%/capabilities.c %D%/capabilities.h \
	%D%/fullscreen.c \
	%D%/painter.c \
	%D%/writer.c %D%/writer.h
