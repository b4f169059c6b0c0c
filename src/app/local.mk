noinst_LIBRARIES += %D%/libapp.a
%C%_libapp_a_SOURCES = \
	%D%/dispatch.c \
	%D%/environment.h \
	%D%/input.c \
	%D%/opening.c \
	%D%/replay.c %D%/replay.h \
	%D%/session.c %D%/session.h \
	%D%/session_internal.h
include %D%/modes/local.mk
include %D%/panels/local.mk
include %D%/play/local.mk
include %D%/runs/local.mk
include %D%/screens/local.mk
