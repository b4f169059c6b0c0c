noinst_LIBRARIES += %D%/libbots.a
%C%_libbots_a_SOURCES = \
	%D%/bot.c %D%/bot.h \
	%D%/ground.c \
	%D%/guide.h \
	%D%/hint.c %D%/hint.h \
	%D%/line.h \
	%D%/travel.c %D%/travel.h \
	%D%/crypt/guide.c \
	%D%/crypt/player.c %D%/crypt/player.h \
	%D%/tower/pickup.c \
	%D%/tower/errands.c \
	%D%/tower/guide.c \
	%D%/tower/lookahead.c \
	%D%/tower/player.c \
	%D%/tower/value.c %D%/tower/internal.h
