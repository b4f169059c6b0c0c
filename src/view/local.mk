noinst_LIBRARIES += %D%/libview.a
%C%_libview_a_SOURCES = \
	%D%/card.c %D%/card.h \
	%D%/controls.c %D%/controls.h \
	%D%/controls_crypt.c \
	%D%/controls_tower.c \
	%D%/panel.h \
	%D%/panel_builder.c %D%/panel_builder.h \
	%D%/playback.c %D%/playback.h \
	%D%/summary.c %D%/summary.h \
	%D%/ui.c %D%/ui.h \
	%D%/view.h \
	%D%/view_buffer.c %D%/view_buffer.h
