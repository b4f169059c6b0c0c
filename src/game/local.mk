bin_PROGRAMS += shufflecrypt
shufflecrypt_SOURCES = \
	%D%/choices.c %D%/choices.h \
	%D%/dump.c \
	%D%/main.c \
	%D%/reports.c %D%/reports.h \
	%D%/score_tables.c
shufflecrypt_LDADD = src/curses/libfullscreen.a src/plain/libplain.a src/app/libapp.a \
	src/term/libterm.a $(core_libs) $(CURSES_LIBS)
