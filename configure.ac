AC_PREREQ([2.69])
AC_INIT([Shufflecrypt], [1.0.0], [], [shufflecrypt])
AC_CONFIG_SRCDIR([src/engine/game.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_AWK
AM_PROG_AR
LT_INIT([disable-static])

PKG_CHECK_MODULES([CURSES], [ncursesw])
PKG_CHECK_MODULES([TEST], [cmocka vterm jansson])
AM_CONDITIONAL([WITH_CURSES], [true])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
