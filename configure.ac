AC_PREREQ([2.69])
AC_INIT([Shufflecrypt], [2.0.0], [], [shufflecrypt])
AC_CONFIG_SRCDIR([src/engine/game.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_AWK
AC_PROG_SED
AM_PROG_AR
LT_INIT([disable-static])

dnl macOS and the BSDs declare everything unless a standard is named, which would hide flock and
dnl SIGWINCH. Other systems declare little under -std=c11 until one is.
AS_CASE([$host_os],
  [darwin*], [SYSTEM_CPPFLAGS='-Dst_mtim=st_mtimespec -Dst_ctim=st_ctimespec'],
  [freebsd* | netbsd* | openbsd* | dragonfly*], [SYSTEM_CPPFLAGS=],
  [SYSTEM_CPPFLAGS='-D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE'])
AC_SUBST([SYSTEM_CPPFLAGS])

dnl Compiler flags. The user's CFLAGS come after these, and so win.

dnl SHUFFLECRYPT_IF_FLAG(FLAG, ACTION)
AC_DEFUN([SHUFFLECRYPT_IF_FLAG], [
  AC_MSG_CHECKING([whether $CC takes $1])
  saved_CFLAGS=$CFLAGS
  CFLAGS="$CFLAGS -Werror $1"
  AC_COMPILE_IFELSE([AC_LANG_SOURCE([[extern int probe;]])],
    [AC_MSG_RESULT([yes]); $2], [AC_MSG_RESULT([no])])
  CFLAGS=$saved_CFLAGS
])

AC_ARG_ENABLE([strict],
  [AS_HELP_STRING([--enable-strict], [turn on more warnings, and make each an error])])
WARNING_CFLAGS='-Wall -Wextra'
AS_IF([test "x$enable_strict" = xyes],
  [WARNING_CFLAGS="$WARNING_CFLAGS -Wconversion -Wshadow -Wstrict-prototypes"
   WARNING_CFLAGS="$WARNING_CFLAGS -Wmissing-prototypes -Wformat-security -Werror"
dnl Recent clang takes -Wconversion to forbid sums of two enums, which only C++ does.
   SHUFFLECRYPT_IF_FLAG([-Wenum-enum-conversion],
     [WARNING_CFLAGS="$WARNING_CFLAGS -Wno-enum-enum-conversion"])])
AC_SUBST([WARNING_CFLAGS])

dnl Keeps the folder of the build out of debugging information.
SHUFFLECRYPT_IF_FLAG([-fdebug-prefix-map=/a=.],
  [PATH_CFLAGS='"-fdebug-prefix-map=$(abs_srcdir)=." "-fdebug-prefix-map=$(abs_builddir)=."'])
AC_SUBST([PATH_CFLAGS])

dnl The engine is compiled once, as shared code, which would otherwise stop inlining.
SHUFFLECRYPT_IF_FLAG([-fno-semantic-interposition], [INLINE_CFLAGS=-fno-semantic-interposition])
AC_SUBST([INLINE_CFLAGS])

dnl Libraries. Nothing here comes from pkg.m4, so that autoreconf too works without pkg-config.

AC_ARG_VAR([PKG_CONFIG], [path to pkg-config, which is used if it is there])
AC_ARG_VAR([PKG_CONFIG_PATH], [folders to add to pkg-config's search path])
AC_ARG_VAR([PKG_CONFIG_LIBDIR], [folders that replace pkg-config's search path])
AS_IF([test -z "$PKG_CONFIG"], [AC_PATH_TOOL([PKG_CONFIG], [pkg-config], [false])])

dnl SHUFFLECRYPT_ASK_PKG_CONFIG(PREFIX, MODULE) adds to PREFIX_CFLAGS and PREFIX_LIBS. It drops
dnl the module's feature macros, so that the source sees the same libc with it and without.
AC_DEFUN([SHUFFLECRYPT_ASK_PKG_CONFIG], [
  AC_MSG_CHECKING([whether pkg-config knows $2])
  AS_IF([$PKG_CONFIG --exists $2 2>&AS_MESSAGE_LOG_FD],
    [AC_MSG_RESULT([yes])
     $1_CFLAGS="$$1_CFLAGS $($PKG_CONFIG --cflags $2 | $SED 's/-D_[[A-Z]]*_SOURCE[[^ ]]*//g')"
     $1_LIBS="$$1_LIBS $($PKG_CONFIG --libs $2)"],
    [AC_MSG_RESULT([no])])
])

dnl SHUFFLECRYPT_NEED(PREFIX, HEADER, FUNCTION, LIBRARIES, IF-MISSING) tries PREFIX_LIBS as it
dnl stands, and then with each of the libraries.
AC_DEFUN([SHUFFLECRYPT_NEED], [
  saved_CPPFLAGS=$CPPFLAGS saved_LIBS=$LIBS
  CPPFLAGS="$CPPFLAGS $$1_CFLAGS" LIBS="$$1_LIBS $LIBS"
  found=no
  AC_CHECK_HEADER([$2], [AC_SEARCH_LIBS([$3], [$4], [found=yes])], [], [
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
  ])
  CPPFLAGS=$saved_CPPFLAGS LIBS=$saved_LIBS
  AS_CASE([$found:$ac_cv_search_$3], [yes:-*], [$1_LIBS="$$1_LIBS $ac_cv_search_$3"], [no:*], [$5])
])

dnl SHUFFLECRYPT_REFUSE_CURSES(PROBLEM)
AC_DEFUN([SHUFFLECRYPT_REFUSE_CURSES], [AC_MSG_ERROR([$1
Install libncurses-dev (Debian, Ubuntu), ncurses-devel (Fedora) or ncurses (Arch, FreeBSD, pkgsrc).
On macOS, run "brew install ncurses pkgconf" and pass
PKG_CONFIG_PATH="\$(brew --prefix ncurses)/lib/pkgconfig".
Or pass --without-curses to build only the library and shufflecrypt-sim.])])

AC_ARG_WITH([curses],
  [AS_HELP_STRING([--without-curses], [build only the library and shufflecrypt-sim])])
AC_ARG_VAR([CURSES_CFLAGS], [compiler flags for ncursesw, instead of pkg-config's])
AC_ARG_VAR([CURSES_LIBS], [linker flags for ncursesw, instead of pkg-config's])
AS_IF([test "x$with_curses" != xno], [
  AS_IF([test -z "$CURSES_CFLAGS$CURSES_LIBS"], [SHUFFLECRYPT_ASK_PKG_CONFIG([CURSES], [ncursesw])])
  has_curses=yes
  SHUFFLECRYPT_NEED([CURSES], [curses.h], [wadd_wch], [ncursesw ncurses curses], [has_curses=no])
  SHUFFLECRYPT_NEED([CURSES], [curses.h], [setupterm], [tinfow tinfo], [has_curses=no])
  AS_IF([test $has_curses = no],
    [SHUFFLECRYPT_REFUSE_CURSES([the game needs ncursesw and its headers.])])

  dnl Older ones cannot read the terminfo entries that hold 32-bit numbers.
  AC_MSG_CHECKING([whether curses is ncurses 6.1 or later])
  saved_CPPFLAGS=$CPPFLAGS
  CPPFLAGS="$CURSES_CFLAGS $CPPFLAGS"
  AC_COMPILE_IFELSE([AC_LANG_SOURCE([[
#include <curses.h>
extern char recent[NCURSES_VERSION_MAJOR * 100 + NCURSES_VERSION_MINOR >= 601 ? 1 : -1];
    ]])], [AC_MSG_RESULT([yes])],
    [AC_MSG_RESULT([no])
     SHUFFLECRYPT_REFUSE_CURSES([this curses is too old: the game needs ncurses 6.1 or later.])])
  CPPFLAGS=$saved_CPPFLAGS
])

AC_ARG_VAR([SQLITE_CFLAGS], [compiler flags for SQLite, instead of pkg-config's])
AC_ARG_VAR([SQLITE_LIBS], [linker flags for SQLite, instead of pkg-config's])
AS_IF([test "x$with_curses" != xno], [
  AS_IF([test -z "$SQLITE_CFLAGS$SQLITE_LIBS"], [SHUFFLECRYPT_ASK_PKG_CONFIG([SQLITE], [sqlite3])])
  dnl This function came with 3.24, as did the upserts that the index needs.
  SHUFFLECRYPT_NEED([SQLITE], [sqlite3.h], [sqlite3_str_new], [sqlite3],
    [AC_MSG_ERROR([the game needs SQLite 3.24 or later, and its header.
Install libsqlite3-dev (Debian, Ubuntu), sqlite-devel (Fedora), sqlite (Arch, Homebrew) or
sqlite3 (FreeBSD, pkgsrc).
Or pass --without-curses to build only the library and shufflecrypt-sim.])])
])
AM_CONDITIONAL([WITH_CURSES], [test "x$with_curses" != xno])

dnl SHUFFLECRYPT_TEST_LIBRARY(NAME, FUNCTION)
AC_DEFUN([SHUFFLECRYPT_TEST_LIBRARY], [
  SHUFFLECRYPT_ASK_PKG_CONFIG([TEST], [$1])
  SHUFFLECRYPT_NEED([TEST], [$1.h], [$2], [$1],
    [MISSING_TEST_LIBRARIES="${MISSING_TEST_LIBRARIES:+$MISSING_TEST_LIBRARIES, }$1"])
])
MISSING_TEST_LIBRARIES=
SHUFFLECRYPT_TEST_LIBRARY([cmocka], [_cmocka_run_group_tests])
SHUFFLECRYPT_TEST_LIBRARY([vterm], [vterm_new])
SHUFFLECRYPT_TEST_LIBRARY([jansson], [json_loads])
AC_SUBST([TEST_CFLAGS])
AC_SUBST([TEST_LIBS])
AC_SUBST([MISSING_TEST_LIBRARIES])
AM_CONDITIONAL([WITH_TESTS], [test -z "$MISSING_TEST_LIBRARIES"])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

AS_IF([test -n "$MISSING_TEST_LIBRARIES"],
  [AC_MSG_NOTICE([make check will skip the C tests for want of: $MISSING_TEST_LIBRARIES])])
