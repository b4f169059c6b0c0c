## One make for the whole tree: each folder lists its own files in a local.mk.
ACLOCAL_AMFLAGS = -I build-aux

AM_CPPFLAGS = -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 -I$(srcdir)/src -Isrc -I$(srcdir)/tests \
	$(CURSES_CFLAGS) $(TEST_CFLAGS)
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra
ARFLAGS = cr

bin_PROGRAMS =
check_PROGRAMS =
check_LIBRARIES =
noinst_LIBRARIES =
dist_man_MANS =
BUILT_SOURCES =
CLEANFILES =
EXTRA_DIST =
EXTRA_PROGRAMS =
TESTS =

## The layers below the programs, upper ones first, as a linker wants them.
core_libs = src/store/libstore.a src/bots/libbots.a src/words/libwords.a src/util/libutil.a \
	src/engine/libengine.la

include src/engine/local.mk
include src/util/local.mk
include src/words/local.mk
include src/bots/local.mk
include src/store/local.mk
include src/app/local.mk
include src/term/local.mk
include src/curses/local.mk
include src/plain/local.mk
include src/game/local.mk
include src/sim/local.mk
include src/host/local.mk
include man/local.mk
include tests/local.mk
