# shellcheck shell=sh
# What the slow checks share. Each builds its own copy of the tarball, never the tree at hand.
# shellcheck source=tap.sh
. "$SOURCE_DIR/tests/packaging/tap.sh"

jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
unset CC CFLAGS CPPFLAGS LDFLAGS

# unpack FOLDER
unpack() {
    mkdir -p "$1"
    tar -xzf "$TARBALL" -C "$1" --strip-components=1
}

# build [TARGET OR VARIABLE]...
build() {
    "$MAKE" -s -j "$jobs" "$@"
}

# hollow_curses FOLDER: this machine's headers of ncurses and SQLite, and in shell.c their symbols
# with no code. That is enough for a cross build to link against.
hollow_curses() {
    mkdir "$1"
    for header in curses ncurses_dll term termcap unctrl sqlite3; do
        cp /usr/include/$header.h "$1"
    done
    nm -D --defined-only "$(cc -print-file-name=libncursesw.so.6)" \
        "$(cc -print-file-name=libtinfo.so.6)" "$(cc -print-file-name=libsqlite3.so)" |
        awk '{ sub(/@.*/, "") } $2 == "T" { print "void " $3 "(void) {}" }
            $2 ~ /[BDR]/ { print "char " $3 "[1024];" }' | sort -u >"$1/shell.c"
}
