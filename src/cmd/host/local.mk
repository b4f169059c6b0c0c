bin_PROGRAMS += shufflecrypt-host
shufflecrypt_host_SOURCES = \
	%D%/config.c \
	%D%/main.c \
	%D%/session.c \
	%D%/subcommand.h \
	%D%/admin.c \
	%D%/try.c
shufflecrypt_host_LDADD = src/hosting/libhosting.a $(index_libs) $(core_libs) $(SQLITE_LIBS)
