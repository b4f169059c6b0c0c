src_hosting_libhosting_a_SOURCES += \
	%D%/audience_screen.c \
	%D%/hosted.c %D%/hosted.h \
	%D%/hosted_game.c %D%/hosted_game.h \
	%D%/name_screens.c \
	%D%/quota.c \
	%D%/watch_screen.c
