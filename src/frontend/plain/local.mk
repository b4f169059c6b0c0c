noinst_LIBRARIES += %D%/libplain.a
%C%_libplain_a_SOURCES = \
	%D%/interpreter.c %D%/interpreter.h \
	%D%/menu_names.c %D%/menu_names.h \
	%D%/moves.c %D%/moves.h \
	%D%/narrator.c %D%/narrator.h \
	%D%/narrator_crypt.c \
	%D%/narrator_tower.c \
	%D%/output.c %D%/output.h \
	%D%/panels.c %D%/panels.h \
	%D%/phrase.c %D%/phrase.h \
	%D%/places.c %D%/places.h \
	%D%/plain.c %D%/plain.h \
	%D%/queries.c %D%/queries.h \
	%D%/relative.c %D%/relative.h \
	%D%/report.c %D%/report.h \
	%D%/state.h
