noinst_LIBRARIES += %D%/libstore.a
%C%_libstore_a_SOURCES = \
	%D%/config.c %D%/config.h \
	%D%/disk.c %D%/disk.h \
	%D%/fault.c %D%/fault.h \
	%D%/grow.h \
	%D%/profile.c %D%/profile.h \
	%D%/store.c %D%/store.h \
	%D%/training.c %D%/training.h \
	%D%/unlocks_crypt.c %D%/unlocks_crypt.h \
	%D%/unlocks_tower.c %D%/unlocks_tower.h \
	%D%/recording/day.c %D%/recording/day.h \
	%D%/recording/entry.c %D%/recording/entry.h \
	%D%/recording/field.c %D%/recording/field.h \
	%D%/recording/header.c %D%/recording/header.h \
	%D%/recording/history.c %D%/recording/history.h \
	%D%/recording/reader.c \
	%D%/recording/recording.c %D%/recording/recording.h \
	%D%/recording/recording_internal.h \
	%D%/runs/claim.c %D%/runs/claim.h \
	%D%/runs/journal.c %D%/runs/journal.h \
	%D%/runs/register.c %D%/runs/register.h \
	%D%/runs/run.c %D%/runs/run.h \
	%D%/runs/runs.c %D%/runs/runs.h \
	%D%/runs/save.c %D%/runs/save.h \
	%D%/runs/unfinished.c %D%/runs/unfinished.h \
	%D%/scores/category.c \
	%D%/scores/score.c %D%/scores/score.h \
	%D%/scores/scores.c %D%/scores/scores.h \
	%D%/scores/scoring.h \
	%D%/scores/scoring_crypt.c \
	%D%/scores/scoring_tower.c

if WITH_CURSES
include %D%/index/local.mk
endif
