noinst_LIBRARIES += %D%/libhosting.a
hosting_libs += %D%/libhosting.a
%C%_libhosting_a_SOURCES = \
	%D%/folder/board_internal.h %D%/folder/board_restore.c %D%/folder/board_revise.c \
	%D%/folder/live.c %D%/folder/live.h \
	%D%/folder/lock.c \
	%D%/folder/path.c %D%/folder/path.h \
	%D%/folder/prune.c %D%/folder/prune.h \
	%D%/folder/shared_board.c %D%/folder/shared_board.h \
	%D%/folder/spoiler.c %D%/folder/spoiler.h \
	%D%/folder/usage.c %D%/folder/usage.h \
	%D%/game/audience_screen.c \
	%D%/game/hosted.c %D%/game/hosted.h \
	%D%/game/hosted_game.c %D%/game/hosted_game.h \
	%D%/game/name_screens.c \
	%D%/game/prune_screen.c \
	%D%/game/quota.c \
	%D%/game/watch_screen.c \
	%D%/login/admission.c \
	%D%/login/caller.c %D%/login/login.h \
	%D%/login/launch.c \
	%D%/login/request.c %D%/login/request.h \
	%D%/players/connection.c \
	%D%/players/guests.c \
	%D%/players/launch_env.c %D%/players/launch_env.h \
	%D%/players/names.c \
	%D%/players/newcomers.c \
	%D%/players/player.c %D%/players/player.h \
	%D%/players/seats.c %D%/players/presence.h \
	%D%/server/listener.c \
	%D%/server/policy.c %D%/server/policy.h \
	%D%/server/private_server.c %D%/server/private_server.h \
	%D%/server/programs.c %D%/server/programs.h \
	%D%/server/sshd.c
