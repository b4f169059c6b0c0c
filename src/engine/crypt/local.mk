## The tower has files of the same names, which an archive cannot tell apart. A library with
## flags of its own gets a prefix on its objects' names.
noinst_LTLIBRARIES += %D%/libcrypt_mode.la
src_engine_libengine_la_LIBADD = %D%/libcrypt_mode.la
%C%_libcrypt_mode_la_CPPFLAGS = $(AM_CPPFLAGS)
%C%_libcrypt_mode_la_SOURCES = \
	%D%/cast.c %D%/cast.h \
	%D%/crypt.c %D%/crypt.h \
	%D%/deal.c %D%/deal.h \
	%D%/layout.c %D%/layout.h \
	%D%/mode.c \
	%D%/rules.c %D%/rules.h \
	%D%/search.c %D%/search.h \
	%D%/step.c \
	%D%/terrain.h \
	%D%/terrains/bones.c %D%/terrains/cracks.c %D%/terrains/stones.c %D%/terrains/terrains.h \
	%D%/variety.c %D%/variety.h \
	%D%/wraith.c %D%/wraith.h \
	%D%/wraiths/brood.c %D%/wraiths/common.c %D%/wraiths/gazer.c %D%/wraiths/laggard.c \
	%D%/wraiths/leaper.c %D%/wraiths/mimic.c %D%/wraiths/thief.c %D%/wraiths/wraiths.h
