noinst_LIBRARIES += %D%/libsettings.a
%C%_libsettings_a_SOURCES = \
	%D%/command.c %D%/command.h \
	%D%/keymap.c %D%/keymap.h \
	%D%/preferences.c %D%/preferences.h \
	%D%/settings.c %D%/settings.h
