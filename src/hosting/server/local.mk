src_hosting_libhosting_a_SOURCES += \
	%D%/listener.c %D%/listener.h \
	%D%/policy.c %D%/policy.h \
	%D%/programs.c %D%/programs.h \
	%D%/sshd.c %D%/sshd.h \
	%D%/trial.c %D%/trial.h
