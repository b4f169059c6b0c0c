src_cmd_sim_libsim_a_SOURCES += \
	%D%/bench.c \
	%D%/trials.c %D%/trials.h
