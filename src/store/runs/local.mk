src_store_libstore_a_SOURCES += \
	%D%/claim.c %D%/claim.h \
	%D%/index.c %D%/index.h \
	%D%/journal.c %D%/journal.h \
	%D%/register.c %D%/register.h \
	%D%/run.c %D%/run.h \
	%D%/runs.c %D%/runs.h \
	%D%/save.c %D%/save.h
