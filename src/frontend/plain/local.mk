noinst_LIBRARIES += %D%/libplain.a
%C%_libplain_a_SOURCES = \
	%D%/interpreter.c \
	%D%/menu_names.c \
	%D%/moves.c \
	%D%/narrator.c %D%/narrator.h \
	%D%/narrator_crypt.c \
	%D%/narrator_tower.c \
	%D%/output.c %D%/output.h \
	%D%/panels.c \
	%D%/phrase.c %D%/phrase.h \
	%D%/places.c \
	%D%/plain.c src/frontend/frontend.h \
	%D%/plain_internal.h \
	%D%/queries.c \
	%D%/relative.c \
	%D%/report.c
