src_store_libstore_a_SOURCES += \
	%D%/connection.c %D%/connection.h \
	%D%/guests.c %D%/guests.h \
	%D%/newcomers.c %D%/newcomers.h \
	%D%/place.c %D%/place.h \
	%D%/player.c %D%/player.h \
	%D%/seats.c %D%/seats.h \
	%D%/slot.c %D%/slot.h \
	%D%/ticket.c %D%/ticket.h \
	%D%/usage.c %D%/usage.h
