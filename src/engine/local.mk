noinst_LTLIBRARIES = %D%/libengine.la
%C%_libengine_la_SOURCES = \
	%D%/action.c %D%/action.h \
	%D%/array.h \
	%D%/event.h \
	%D%/game.c %D%/game.h \
	%D%/grid.c %D%/grid.h \
	%D%/name.h \
	%D%/random.h \
	%D%/scratch.c %D%/scratch.h \
	%D%/seed.c %D%/seed.h \
	%D%/standing.h \
	%D%/survey.h
include %D%/crypt/local.mk
include %D%/tower/local.mk

## The installed library. See "Updating version info" in libtool's manual before a release.
lib_LTLIBRARIES = %D%/libshufflecrypt.la
include_HEADERS = %D%/shufflecrypt.h
%C%_libshufflecrypt_la_SOURCES = %D%/library.c
%C%_libshufflecrypt_la_LIBADD = %D%/libengine.la
%C%_libshufflecrypt_la_LDFLAGS = -version-info 2:0:1 -no-undefined \
	-export-symbols-regex '^shufflecrypt_'

pkgconfigdir = $(libdir)/pkgconfig
nodist_pkgconfig_DATA = shufflecrypt.pc
dist_noinst_DATA += %D%/shufflecrypt.pc.in
CLEANFILES += shufflecrypt.pc
shufflecrypt.pc: %D%/shufflecrypt.pc.in Makefile
	$(AM_V_GEN)./config.status -q --file=$@:%D%/shufflecrypt.pc.in
