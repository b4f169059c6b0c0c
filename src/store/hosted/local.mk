src_store_libstore_a_SOURCES += \
	%D%/connection.c %D%/connection.h \
	%D%/guests.c %D%/guests.h \
	%D%/live.c %D%/live.h \
	%D%/newcomers.c %D%/newcomers.h \
	%D%/player.c %D%/player.h \
	%D%/postings.c %D%/postings.h \
	%D%/roster.c %D%/roster.h \
	%D%/seats.c %D%/seats.h \
	%D%/slot.c %D%/slot.h \
	%D%/spoiler.c %D%/spoiler.h \
	%D%/spot.c %D%/spot.h \
	%D%/ticket.c %D%/ticket.h \
	%D%/usage.c %D%/usage.h
