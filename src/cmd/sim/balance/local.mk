src_cmd_sim_libsim_a_SOURCES += \
	%D%/balance.c \
	%D%/changes.c %D%/changes.h \
	%D%/estimate.c %D%/estimate.h \
	%D%/people.c %D%/people.h \
	%D%/printout.c %D%/printout.h \
	%D%/report.c %D%/report.h \
	%D%/request.c %D%/request.h \
	%D%/series.c %D%/series.h \
	%D%/study.c %D%/study.h \
	%D%/tally.c %D%/tally.h
