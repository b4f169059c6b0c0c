## One make for the whole tree: each folder lists its own files in a local.mk.
ACLOCAL_AMFLAGS = -I build-aux

AM_CPPFLAGS = $(SYSTEM_CPPFLAGS) -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64 \
	-I$(srcdir)/src -Isrc $(CURSES_CFLAGS)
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
phony_targets =
.PHONY: $(phony_targets)

## The layers below the programs, upper ones first, as a linker wants them.
core_libs = src/store/libstore.a src/bots/libbots.a src/words/libwords.a src/util/libutil.a \
	src/engine/libengine.la

include src/engine/local.mk
include src/util/local.mk
include src/words/local.mk
include src/bots/local.mk
include src/store/local.mk
include src/sim/local.mk
include src/app/local.mk
include src/term/local.mk
include src/plain/local.mk
if WITH_CURSES
include src/curses/local.mk
include src/game/local.mk
include src/host/local.mk
endif
include src/completions/local.mk
include man/local.mk
include tests/local.mk
