noinst_LIBRARIES += %D%/libapp.a
%C%_libapp_a_SOURCES = \
	%D%/controls.c %D%/controls.h \
	%D%/environment.h \
	%D%/input.c \
	%D%/messages.c %D%/messages.h \
	%D%/opening.c %D%/opening.h \
	%D%/session.c %D%/session.h \
	%D%/state.h \
	%D%/view.c
include %D%/panels/local.mk
include %D%/play/local.mk
include %D%/replay/local.mk
include %D%/runs/local.mk
include %D%/screens/local.mk
