bin_PROGRAMS += shufflecrypt
shufflecrypt_SOURCES = \
	%D%/arguments.c %D%/arguments.h \
	%D%/cast.c \
	%D%/dump.c \
	%D%/main.c \
	%D%/reports.c %D%/reports.h \
	%D%/score_json.c \
	%D%/score_tables.c
## SQLite comes first, since it looks up many of its own symbols as it is loaded.
shufflecrypt_LDADD = src/frontend/curses/libfullscreen.a $(game_libs) $(core_libs) $(SQLITE_LIBS) \
	$(CURSES_LIBS)
