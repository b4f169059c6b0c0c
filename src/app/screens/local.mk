src_app_libapp_a_SOURCES += \
	%D%/build.c \
	%D%/codex.c \
	%D%/help.c \
	%D%/keys.c \
	%D%/kits.c \
	%D%/menu.c \
	%D%/pages.c \
	%D%/past_runs.c \
	%D%/questions.c \
	%D%/result.c \
	%D%/scores.c \
	%D%/screens.h \
	%D%/seed.c \
	%D%/settings_screen.c \
	%D%/statistics.c \
	%D%/unfinished.c
