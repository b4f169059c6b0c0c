noinst_LIBRARIES += %D%/libstore.a
%C%_libstore_a_SOURCES = \
	%D%/config.c %D%/config.h \
	%D%/disk.c %D%/disk.h \
	%D%/fault.c %D%/fault.h \
	%D%/grow.h \
	%D%/profile.c %D%/profile.h \
	%D%/store.c %D%/store.h
include %D%/recording/local.mk
include %D%/runs/local.mk
include %D%/scores/local.mk
