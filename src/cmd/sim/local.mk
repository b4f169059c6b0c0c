bin_PROGRAMS += shufflecrypt-sim
shufflecrypt_sim_SOURCES = %D%/main.c
shufflecrypt_sim_LDADD = %D%/libsim.a $(core_libs) -lm

noinst_LIBRARIES += %D%/libsim.a
%C%_libsim_a_SOURCES = \
	%D%/bench.c \
	%D%/common.c %D%/common.h \
	%D%/estimate.c %D%/estimate.h \
	%D%/jobs.c %D%/jobs.h \
	%D%/map.c \
	%D%/memory.c \
	%D%/output.h \
	%D%/play.c \
	%D%/review.c \
	%D%/sim_class.h \
	%D%/puzzles.c \
	%D%/solve.c \
	%D%/state_json.c \
	%D%/verify.c \
	%D%/audit/audit.c \
	%D%/audit/report.c \
	%D%/audit/tally.c %D%/audit/tally.h \
	%D%/audit/tally_file.c \
	%D%/audit/tile_map.c \
	%D%/audit/violation.c %D%/audit/check.h \
	%D%/balance/balance.c \
	%D%/balance/printout.c %D%/balance/printout.h \
	%D%/balance/recordings.c \
	%D%/balance/report.c \
	%D%/balance/request.c %D%/balance/balance.h \
	%D%/balance/series.c %D%/balance/series.h \
	%D%/balance/stats.c %D%/balance/stats.h \
	%D%/balance/study.c \
	%D%/crypt/check.c %D%/crypt/check_bands.c %D%/crypt/internal.h %D%/crypt/json.c \
	%D%/crypt/studies.c \
	%D%/crypt/sim_class.c \
	%D%/tower/changes.c \
	%D%/tower/check.c \
	%D%/tower/json.c %D%/tower/internal.h \
	%D%/tower/sim_class.c \
	%D%/tower/studies.c
