src_hosting_libhosting_a_SOURCES += \
	%D%/live.c %D%/live.h \
	%D%/lock.c \
	%D%/path.c %D%/path.h \
	%D%/shared_board.c %D%/shared_board.h \
	%D%/spoiler.c \
	%D%/usage.c %D%/usage.h
