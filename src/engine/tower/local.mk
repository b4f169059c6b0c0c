src_engine_libengine_la_SOURCES += \
	%D%/arrivals.c \
	%D%/blows.c \
	%D%/bolts.c \
	%D%/boss.c \
	%D%/build.c %D%/build.h \
	%D%/combat.c \
	%D%/dealer/deal.c %D%/dealer/deal.h \
	%D%/dealer/layout.c \
	%D%/dealer/lineup.c \
	%D%/dealer/offers.c \
	%D%/dealer/plan.c %D%/dealer/plan.h \
	%D%/dealer/stock.c \
	%D%/enemies/acolyte.c \
	%D%/enemies/angler.c \
	%D%/enemies/bomber.c \
	%D%/enemies/bull.c \
	%D%/enemies/caller.c \
	%D%/enemies/hunt.c %D%/enemies/hunt.h \
	%D%/enemies/knight.c \
	%D%/enemies/mason.c \
	%D%/enemies/matron.c \
	%D%/enemies/ooze.c \
	%D%/enemies/paths.c \
	%D%/enemies/patterns.c \
	%D%/enemies/pouncer.c \
	%D%/enemies/shooter.c \
	%D%/enemies/sniper.c \
	%D%/enemies/wanderer.c \
	%D%/enemies/warden.c \
	%D%/enemies/weaver.c \
	%D%/enemy.h \
	%D%/fates.c \
	%D%/flaws.c \
	%D%/forecast.c \
	%D%/items.c \
	%D%/marks.c %D%/marks.h \
	%D%/mode.c \
	%D%/objectives.c \
	%D%/player.c \
	%D%/ray.h \
	%D%/relics.c \
	%D%/rules.h \
	%D%/rulesets/numbers.c %D%/rulesets/numbers.h \
	%D%/rulesets/rules1.c \
	%D%/rulesets/rules2.c \
	%D%/rulesets/rulesets.c \
	%D%/shapes.c \
	%D%/step.c \
	%D%/tools.c \
	%D%/tower.c %D%/tower.h \
	%D%/turn.h

## In the order of each ruleset's table, which seeds depend on.
room_pictures = \
	%D%/rooms/floor1.txt \
	%D%/rooms/floor2.txt \
	%D%/rooms/floor3.txt \
	%D%/rooms/summit.txt
room_pictures2 = \
	%D%/rooms/rules2/floor1.txt \
	%D%/rooms/rules2/floor2.txt \
	%D%/rooms/rules2/floor3.txt \
	%D%/rooms/rules2/summit.txt
dist_noinst_DATA += %D%/rooms/embed.awk $(room_pictures) $(room_pictures2)
nodist_src_engine_libengine_la_SOURCES = %D%/room_table.c
CLEANFILES += %D%/room_table.c

%D%/room_table.c: %D%/rooms/embed.awk $(room_pictures) $(room_pictures2)
	$(AM_V_GEN)$(MKDIR_P) %D% && \
	(cd "$(srcdir)" && \
	$(AWK) -v table=tower_rooms -v doors=2 -f %D%/rooms/embed.awk $(room_pictures) && \
	$(AWK) -v table=tower_rooms2 -v doors=3 -v stalls=3 \
		-f %D%/rooms/embed.awk $(room_pictures2)) >$@.new && \
	mv $@.new $@ || { rm -f $@.new; exit 1; }
