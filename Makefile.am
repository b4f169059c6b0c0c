## One make for the whole tree: each library or program lists its files in a local.mk.
ACLOCAL_AMFLAGS = -I build-aux

AM_CPPFLAGS = $(SYSTEM_CPPFLAGS) -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64 \
	-I$(srcdir)/src -Isrc $(CURSES_CFLAGS) $(SQLITE_CFLAGS)
AM_CFLAGS = -std=c11 -pthread $(WARNING_CFLAGS) $(PATH_CFLAGS) $(INLINE_CFLAGS)
ARFLAGS = cr

bin_PROGRAMS =
check_PROGRAMS =
check_LIBRARIES =
noinst_LIBRARIES =
dist_man_MANS =
dist_noinst_DATA =
BUILT_SOURCES =
CLEANFILES =
EXTRA_DIST = bootstrap
EXTRA_PROGRAMS =
TESTS =
hosting_libs =
index_libs =
phony_targets =
.PHONY: $(phony_targets)

## The layers below the programs, upper ones first, as a linker wants them.
game_libs = src/frontend/plain/libplain.a $(hosting_libs) src/app/libapp.a \
	src/term/libterm.a src/render/librender.a src/view/libview.a src/settings/libsettings.a \
	$(index_libs)
core_libs = src/analysis/libanalysis.a src/store/libstore.a src/bots/libbots.a \
	src/present/libpresent.a src/util/libutil.a src/engine/libengine.la

include src/engine/local.mk
include src/util/local.mk
include src/present/local.mk
include src/bots/local.mk
include src/store/local.mk
include src/analysis/local.mk
include src/settings/local.mk
include src/view/local.mk
include src/render/local.mk
include src/term/local.mk
include src/app/local.mk
include src/frontend/plain/local.mk
include src/cmd/sim/local.mk
include src/cmd/completions/local.mk
if WITH_CURSES
include src/hosting/local.mk
include src/frontend/curses/local.mk
include src/cmd/game/local.mk
include src/cmd/host/local.mk
endif
include man/local.mk
include tests/local.mk
