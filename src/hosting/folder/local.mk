src_hosting_libhosting_a_SOURCES += \
	%D%/live.c %D%/live.h \
	%D%/path.c %D%/path.h \
	%D%/postings.c %D%/postings.h \
	%D%/slot.c %D%/slot.h \
	%D%/spoiler.c %D%/spoiler.h \
	%D%/usage.c %D%/usage.h
