noinst_LIBRARIES += %D%/libapp.a
%C%_libapp_a_SOURCES = \
	%D%/command.c %D%/command.h \
	%D%/keymap.c %D%/keymap.h \
	%D%/settings.c %D%/settings.h
include %D%/hosted/local.mk
