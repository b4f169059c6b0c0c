src_cmd_sim_libsim_a_SOURCES += \
	%D%/audit.c \
	%D%/breach.c %D%/breach.h \
	%D%/crypt_check.c %D%/crypt_check.h \
	%D%/plot.c %D%/plot.h \
	%D%/report.c %D%/report.h \
	%D%/tally.c %D%/tally.h \
	%D%/tally_file.c %D%/tally_file.h \
	%D%/tower_check.c %D%/tower_check.h
