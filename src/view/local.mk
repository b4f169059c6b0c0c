noinst_LIBRARIES += %D%/libview.a
%C%_libview_a_SOURCES = \
	%D%/panel.h \
	%D%/panel_builder.c %D%/panel_builder.h \
	%D%/summary.c %D%/summary.h \
	%D%/view.h
