noinst_LTLIBRARIES = %D%/libengine.la
%C%_libengine_la_SOURCES = \
	%D%/action.c %D%/action.h \
	%D%/array.h \
	%D%/event.h \
	%D%/game.c %D%/game.h \
	%D%/grid.c %D%/grid.h \
	%D%/mode.h \
	%D%/name.h \
	%D%/random.h \
	%D%/scratch.c %D%/scratch.h \
	%D%/seed.c %D%/seed.h \
	%D%/standing.h
include %D%/crypt/local.mk
include %D%/tower/local.mk
