bin_PROGRAMS += shufflecrypt-sim
shufflecrypt_sim_SOURCES = %D%/main.c
shufflecrypt_sim_LDADD = %D%/libsim.a $(core_libs) -lm

noinst_LIBRARIES += %D%/libsim.a
%C%_libsim_a_SOURCES = \
	%D%/common.c %D%/common.h \
	%D%/jobs.c %D%/jobs.h \
	%D%/map.c \
	%D%/memory.c %D%/memory.h \
	%D%/play.c %D%/play.h \
	%D%/solve.c \
	%D%/state_json.c %D%/state_json.h \
	%D%/subcommand.h \
	%D%/tower_json.c %D%/tower_json.h \
	%D%/verify.c
include %D%/audit/local.mk
include %D%/balance/local.mk
include %D%/bench/local.mk
