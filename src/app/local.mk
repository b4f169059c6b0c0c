noinst_LIBRARIES += %D%/libapp.a
%C%_libapp_a_SOURCES = \
	%D%/backlog.c %D%/backlog.h \
	%D%/boards.c %D%/boards.h \
	%D%/command.c %D%/command.h \
	%D%/controls.c %D%/controls.h \
	%D%/current.c %D%/current.h \
	%D%/ending.c %D%/ending.h \
	%D%/input.c \
	%D%/keymap.c %D%/keymap.h \
	%D%/look.c %D%/look.h \
	%D%/messages.c %D%/messages.h \
	%D%/opening.c %D%/opening.h \
	%D%/panel.h \
	%D%/panel_input.c %D%/panel_input.h \
	%D%/play.c %D%/play.h \
	%D%/preferences.c %D%/preferences.h \
	%D%/progress.c %D%/progress.h \
	%D%/reel.c %D%/reel.h \
	%D%/replay.c %D%/replay.h \
	%D%/saving.c %D%/saving.h \
	%D%/screen.h \
	%D%/settings.c %D%/settings.h \
	%D%/sheet.c %D%/sheet.h \
	%D%/sitting.c %D%/sitting.h \
	%D%/stack.c %D%/stack.h \
	%D%/state.h \
	%D%/summary.c %D%/summary.h \
	%D%/tips.c %D%/tips.h \
	%D%/turn.c %D%/turn.h \
	%D%/venue.h \
	%D%/view.c %D%/view.h \
	%D%/walk.c %D%/walk.h \
	%D%/screens/build.c \
	%D%/screens/codex.c \
	%D%/screens/help.c \
	%D%/screens/keys.c \
	%D%/screens/kits.c \
	%D%/screens/menu.c \
	%D%/screens/pages.c %D%/screens/pages.h \
	%D%/screens/past_runs.c \
	%D%/screens/questions.c \
	%D%/screens/result.c \
	%D%/screens/scores.c \
	%D%/screens/screens.h \
	%D%/screens/seed.c \
	%D%/screens/settings_screen.c \
	%D%/screens/statistics.c \
	%D%/screens/unfinished.c
include %D%/hosted/local.mk
