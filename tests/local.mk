## Each test_NAME.c is a program with one cmocka group, and each test_NAME.sh a script. Both speak TAP.
TEST_EXTENSIONS = .sh
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
LOG_COMPILER = $(SHELL) $(srcdir)/%D%/support/cmocka.sh
SH_LOG_DRIVER = $(LOG_DRIVER)
SH_LOG_COMPILER = $(SHELL)

## What a script is told. The slow checks of packaging are run with it too.
AM_TESTS_ENVIRONMENT = \
	export CMOCKA_MESSAGE_OUTPUT=TAP BUILD_DIR='$(abs_top_builddir)' \
	SOURCE_DIR='$(abs_top_srcdir)' MAKE='$(MAKE)' BUILD_CC='$(CC)' BUILD_CFLAGS='$(CFLAGS)' \
	BUILD_LDFLAGS='$(LDFLAGS)' MISSING_TEST_LIBRARIES='$(MISSING_TEST_LIBRARIES)';
AM_CPPFLAGS += -I$(srcdir)/tests $(TEST_CFLAGS) \
	-DBUILD_DIR='"$(abs_top_builddir)"' -DSOURCE_DIR='"$(abs_top_srcdir)"'

## What a test program links unless it says otherwise.
LDADD = tests/support/libsupport.a src/cmd/sim/libsim.a $(game_libs) \
	$(core_libs) $(TEST_LIBS) $(SQLITE_LIBS) -lm

## Folders add their tests here. Files that tests read go in dist_noinst_DATA, which, unlike
## EXTRA_DIST, reaches the tarball whatever configure found.
c_tests =
script_tests =
check_PROGRAMS += $(c_tests)
dist_noinst_DATA += $(script_tests) %D%/support/cmocka.sh
TESTS += $(c_tests) $(script_tests)

check-long:
	SHUFFLECRYPT_TEST_LONG=1 $(MAKE) $(AM_MAKEFLAGS) check
phony_targets += check-long

include %D%/packaging/local.mk

if WITH_TESTS
include %D%/support/local.mk
include %D%/engine/local.mk
include %D%/engine/tower/local.mk
include %D%/util/local.mk
include %D%/present/local.mk
include %D%/bots/local.mk
include %D%/store/local.mk
include %D%/analysis/local.mk
include %D%/cmd/sim/local.mk
include %D%/cmd/sim/balance/local.mk
include %D%/frozen/local.mk
if WITH_CURSES
include %D%/view/local.mk
include %D%/store/index/local.mk
include %D%/app/local.mk
include %D%/fixtures/local.mk
include %D%/term/local.mk
include %D%/render/local.mk
include %D%/frontend/local.mk
include %D%/hosting/local.mk
include %D%/e2e/terminal/local.mk
include %D%/e2e/training/local.mk
include %D%/e2e/screens/local.mk
include %D%/e2e/session/local.mk
include %D%/e2e/plain/local.mk
include %D%/e2e/review/local.mk
include %D%/e2e/daily/local.mk
include %D%/bench/local.mk
include %D%/fuzz/local.mk
endif
else
script_tests += %D%/packaging/test_libraries_missing.sh
endif
