src_hosting_libhosting_a_SOURCES += \
	%D%/listener.c \
	%D%/policy.c %D%/policy.h \
	%D%/private_server.c %D%/private_server.h \
	%D%/programs.c %D%/programs.h \
	%D%/sshd.c
