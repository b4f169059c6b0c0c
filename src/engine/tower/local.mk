src_engine_libengine_la_SOURCES += \
	%D%/arrivals.c \
	%D%/blows.c \
	%D%/bolts.c \
	%D%/build.c %D%/build.h \
	%D%/combat.c \
	%D%/deal.c %D%/deal.h \
	%D%/enemy.h \
	%D%/forecast.c \
	%D%/hunt.c \
	%D%/items.c \
	%D%/lay.c \
	%D%/marks.c %D%/marks.h \
	%D%/mode.c \
	%D%/numbers.c %D%/numbers.h \
	%D%/offers.c \
	%D%/paths.c %D%/paths.h \
	%D%/plan.c %D%/plan.h \
	%D%/player.c \
	%D%/ray.h \
	%D%/relics.c \
	%D%/rooms.h \
	%D%/rules.c %D%/rules.h \
	%D%/step.c \
	%D%/tower.c %D%/tower.h \
	%D%/turn.h \
	%D%/warden.c

## In the order of the table, which seeds depend on.
room_pictures = \
	%D%/rooms/floor1.txt \
	%D%/rooms/floor2.txt \
	%D%/rooms/floor3.txt \
	%D%/rooms/summit.txt
dist_noinst_DATA += %D%/rooms/embed.awk $(room_pictures)
nodist_src_engine_libengine_la_SOURCES = %D%/room_table.c
CLEANFILES += %D%/room_table.c

%D%/room_table.c: %D%/rooms/embed.awk $(room_pictures)
	$(AM_V_GEN)$(MKDIR_P) %D% && \
	(cd "$(srcdir)" && $(AWK) -f %D%/rooms/embed.awk $(room_pictures)) >$@.new && \
	mv $@.new $@ || { rm -f $@.new; exit 1; }
