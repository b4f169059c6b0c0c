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
