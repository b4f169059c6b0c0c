noinst_LIBRARIES += %D%/libhost.a
%C%_libhost_a_SOURCES = \
	%D%/admission.c %D%/admission.h \
	%D%/caller.c %D%/caller.h \
	%D%/config.c \
	%D%/environment.c %D%/environment.h \
	%D%/folder.c %D%/folder.h \
	%D%/launch.c %D%/launch.h \
	%D%/listener.c %D%/listener.h \
	%D%/policy.c %D%/policy.h \
	%D%/programs.c %D%/programs.h \
	%D%/request.c %D%/request.h \
	%D%/session.c \
	%D%/sshd.c %D%/sshd.h \
	%D%/subcommand.h \
	%D%/tend.c \
	%D%/trial.c %D%/trial.h \
	%D%/try.c

bin_PROGRAMS += shufflecrypt-host
shufflecrypt_host_SOURCES = %D%/main.c
shufflecrypt_host_LDADD = %D%/libhost.a $(core_libs)
