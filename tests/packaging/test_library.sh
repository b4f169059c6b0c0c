#!/bin/sh
# The library as it is installed, against its manual.
# shellcheck source=tap.sh
. "$SOURCE_DIR/tests/packaging/tap.sh"

page=$SOURCE_DIR/man/libshufflecrypt.3
stage=$scratch/stage

installed() {
    if [ ! -d "$stage" ]; then
        "$MAKE" -s -C "$BUILD_DIR" DESTDIR="$stage" \
            install-libLTLIBRARIES install-includeHEADERS install-nodist_pkgconfigDATA >&2
    fi
    find "$stage" -name "$1" | grep .
}

find_shared_library() {
    skip_without nm readelf
    installed shufflecrypt.h
    library=$(installed libshufflecrypt.so) || skip 'no ELF shared library was built'
}

documented_functions() {
    awk '/^\.Sh/ { section = $2 } section == "SYNOPSIS" && /^\.F[no] / { print $2 }' "$page" | sort
}

# The first display under EXAMPLES that has a main, less roff's escapes.
example() {
    awk '/^\.Sh/ { section = $2 }
        /^\.Ed/ && code ~ /main\(/ { printf "%s", code; exit }
        /^\./ { code = ""; next }
        section == "EXAMPLES" { code = code $0 "\n" }' "$page" |
        sed "s/\\\\&//g; s/\\\\-/-/g; s/\\\\(aq/'/g; s/\\\\(dq/\"/g; s/\\\\e/\\\\/g"
}

it_exports_just_the_documented_functions() {
    find_shared_library
    documented_functions >documented
    assert_has documented shufflecrypt_play
    nm -D -P --defined-only "$library" | cut -d ' ' -f 1 | sort | diff documented -
}

the_header_declares_just_the_documented_functions() {
    header=$(installed shufflecrypt.h)
    documented_functions >documented
    sed -n 's/^[a-z].*[ *]\(shufflecrypt_[a-z_]*\)(.*/\1/p' "$header" | sort | diff documented -
}

it_has_a_versioned_soname_and_needs_no_curses_or_sqlite() {
    find_shared_library
    readelf -d "$library" >dynamic
    assert_has dynamic 'soname: [libshufflecrypt.so.1]'
    readelf -d "$BUILD_DIR/shufflecrypt-sim" >>dynamic
    assert_none 'the library or the tools need' matching -E 'NEEDED.*(curses|tinfo|sqlite)' dynamic
}

the_manuals_bot_builds_with_pkg_config_and_plays() {
    skip_without pkg-config
    module=$(installed shufflecrypt.pc)
    export PKG_CONFIG_LIBDIR="${module%/*}" PKG_CONFIG_PATH='' PKG_CONFIG_SYSROOT_DIR="$stage"
    export PKG_CONFIG_ALLOW_SYSTEM_CFLAGS=1 PKG_CONFIG_ALLOW_SYSTEM_LIBS=1
    example >bot.c
    # shellcheck disable=SC2046,SC2086 # lists of words
    $BUILD_CC -std=c11 -Wall -Wextra -Wconversion -Werror $BUILD_CFLAGS $BUILD_LDFLAGS -o bot bot.c \
        $(pkg-config --cflags --libs shufflecrypt)
    LD_LIBRARY_PATH=${module%/*/*} ./bot >played
    grep -xE 'Reached floor [0-9]+ in [1-9][0-9]* turns' played
}

run_tests \
    it_exports_just_the_documented_functions \
    the_header_declares_just_the_documented_functions \
    it_has_a_versioned_soname_and_needs_no_curses_or_sqlite \
    the_manuals_bot_builds_with_pkg_config_and_plays
