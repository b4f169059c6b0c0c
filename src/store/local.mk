noinst_LIBRARIES += %D%/libstore.a
%C%_libstore_a_SOURCES = \
	%D%/board.c \
	%D%/claim.c %D%/claim.h \
	%D%/config.c %D%/config.h \
	%D%/config_syntax.c %D%/config_syntax.h \
	%D%/disk.c %D%/disk.h \
	%D%/enrol.c %D%/enrol.h \
	%D%/entry.c %D%/entry.h \
	%D%/fault.c %D%/fault.h \
	%D%/field.c %D%/field.h \
	%D%/header.c %D%/header.h \
	%D%/header_lines.h \
	%D%/history.c %D%/history.h \
	%D%/history_edit.h \
	%D%/index.c %D%/index.h \
	%D%/journal.c %D%/journal.h \
	%D%/ledger.h \
	%D%/profile.c %D%/profile.h \
	%D%/profile_edit.h \
	%D%/reader.c \
	%D%/recording.c %D%/recording.h \
	%D%/run.c %D%/run.h \
	%D%/runs.c %D%/runs.h \
	%D%/save.c %D%/save.h \
	%D%/score.c %D%/score.h \
	%D%/scores.c %D%/scores.h \
	%D%/shelf.c %D%/shelf.h \
	%D%/store.c %D%/store.h
include %D%/hosted/local.mk
