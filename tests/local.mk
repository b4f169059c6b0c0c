## Each test_NAME.c is a program with one cmocka group, and each test_NAME.sh a script. Both speak TAP.
AM_TESTS_ENVIRONMENT = \
	CMOCKA_MESSAGE_OUTPUT=TAP; export CMOCKA_MESSAGE_OUTPUT;
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
AM_CPPFLAGS += -DBUILD_DIR='"$(abs_top_builddir)"' -DSOURCE_DIR='"$(abs_top_srcdir)"'

## What a test program links unless it says otherwise.
LDADD = tests/support/libsupport.a src/app/libapp.a src/term/libterm.a src/sim/libsim.a \
	$(core_libs) $(TEST_LIBS) -lm

## Folders add their test programs here.
c_tests =
check_PROGRAMS += $(c_tests)
TESTS += $(c_tests)

check-long:
	SHUFFLECRYPT_TEST_LONG=1 $(MAKE) $(AM_MAKEFLAGS) check
.PHONY: check-long

include %D%/support/local.mk
include %D%/engine/local.mk
include %D%/engine/tower/local.mk
include %D%/util/local.mk
include %D%/words/local.mk
include %D%/bots/local.mk
include %D%/store/local.mk
include %D%/app/local.mk
include %D%/term/local.mk
include %D%/curses/local.mk
include %D%/plain/local.mk
include %D%/sim/local.mk
include %D%/sim/balance/local.mk
include %D%/host/local.mk
include %D%/e2e/terminal/local.mk
include %D%/e2e/screens/local.mk
include %D%/e2e/sitting/local.mk
include %D%/e2e/plain/local.mk
include %D%/frozen/local.mk
include %D%/bench/local.mk
include %D%/fuzz/local.mk
include %D%/packaging/local.mk
