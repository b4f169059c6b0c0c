noinst_LIBRARIES += %D%/libstore.a
%C%_libstore_a_SOURCES = \
	%D%/config.h \
	%D%/fault.h \
	%D%/header.h \
	%D%/history.h \
	%D%/profile.h \
	%D%/recording.h \
	%D%/run.h \
	%D%/runs.h \
	%D%/score.h \
	%D%/scores.h \
	%D%/store.h
include %D%/hosted/local.mk
