bin_PROGRAMS += shufflecrypt
shufflecrypt_SOURCES = \
	%D%/arguments.c %D%/arguments.h \
	%D%/cast.c \
	%D%/dump.c \
	%D%/main.c \
	%D%/reports.c %D%/reports.h \
	%D%/score_json.c \
	%D%/score_tables.c
shufflecrypt_LDADD = src/frontend/curses/libfullscreen.a $(game_libs) $(core_libs) $(CURSES_LIBS) \
	$(SQLITE_LIBS)
