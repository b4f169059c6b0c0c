noinst_LIBRARIES += %D%/libapp.a
%C%_libapp_a_SOURCES = \
	%D%/activity.h \
	%D%/challenge.c %D%/challenge.h \
	%D%/daily/calendar.c \
	%D%/daily/card_screen.c \
	%D%/daily/daily.h \
	%D%/daily/days.c \
	%D%/daily/outcome.c \
	%D%/dispatch.c \
	%D%/environment.h \
	%D%/input.c \
	%D%/opening.c \
	%D%/replay.c %D%/replay.h \
	%D%/session.c %D%/session.h \
	%D%/session_internal.h \
	%D%/training/lessons.c \
	%D%/training/mistakes.c %D%/training/mistakes.h \
	%D%/training/puzzles.c \
	%D%/training/trainee.c %D%/training/trainee.h \
	%D%/modes/crypt.c \
	%D%/modes/hooks.h \
	%D%/modes/tower.c \
	%D%/panels/panel_input.c \
	%D%/panels/screen.h \
	%D%/panels/stack.c %D%/panels/stack.h \
	%D%/play/look.c \
	%D%/play/play.c %D%/play/play.h \
	%D%/play/play_view.c \
	%D%/play/walk.c \
	%D%/review/hit_board.c \
	%D%/review/improvement.c %D%/review/improvement.h \
	%D%/review/review.h \
	%D%/review/review_screen.c \
	%D%/runs/backlog.c %D%/runs/backlog.h \
	%D%/runs/boards.c %D%/runs/boards.h \
	%D%/runs/current.c %D%/runs/current.h \
	%D%/runs/progress.c %D%/runs/progress.h \
	%D%/runs/rival.c %D%/runs/rival.h \
	%D%/runs/run_view.c \
	%D%/runs/saving.c \
	%D%/runs/turn.c \
	%D%/screens/build.c \
	%D%/screens/codex.c \
	%D%/screens/help.c \
	%D%/screens/keys.c \
	%D%/screens/kits.c \
	%D%/screens/menu.c \
	%D%/screens/pages.c \
	%D%/screens/past_runs.c \
	%D%/screens/questions.c \
	%D%/screens/result.c \
	%D%/screens/scores.c \
	%D%/screens/screens.h \
	%D%/screens/seed.c \
	%D%/screens/settings_screen.c \
	%D%/screens/statistics.c \
	%D%/screens/unfinished.c
