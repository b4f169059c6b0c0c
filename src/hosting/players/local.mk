src_hosting_libhosting_a_SOURCES += \
	%D%/connection.c \
	%D%/guests.c \
	%D%/launch_env.c %D%/launch_env.h \
	%D%/names.c \
	%D%/newcomers.c \
	%D%/player.c %D%/player.h \
	%D%/seats.c %D%/presence.h
