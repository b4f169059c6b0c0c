#!/bin/sh
# Every compiler, word size and libc plays the same games, and other systems' headers compile them.
# Run it with "make check-portability".
# shellcheck source=building.sh
. "$SOURCE_DIR/tests/packaging/building.sh"

# report BUILD-FOLDER: the hashes of 1,000 seeds in each mode, and the end of each recording.
report() {
    "$1/tests/packaging/print_hashes"
    find "$SOURCE_DIR/tests/frozen" "$scratch/recordings" -name '*.replay' | sort |
        while read -r recording; do
            "$1/shufflecrypt-sim" verify "$recording"
        done
}

# record MODE SEED [OPTION OF SOLVE]...
record() {
    mode=$1 seed=$2
    shift 2
    "$BUILD_DIR/shufflecrypt-sim" solve --mode "$mode" --seed "$seed" "$@" |
        "$BUILD_DIR/shufflecrypt-sim" play --mode "$mode" --seed "$seed" \
            --record "$scratch/recordings/$mode-$seed.replay" >/dev/null
}

make_reference() {
    [ ! -f "$scratch/reference" ] || return 0
    mkdir -p "$scratch/recordings"
    for seed in 000000 2BE569 FFFFFF; do
        record crypt "$seed" --floors 30
        record tower "$seed"
    done
    report "$BUILD_DIR" >reference
    assert_equal "$(grep -c ' turn ' reference)" 2000
    mv reference "$scratch"
}

# agrees COMPILER CFLAGS [CONFIGURE OPTION]...
agrees() {
    compiler=$1 flags=$2
    shift 2
    # shellcheck disable=SC2086 # a list of words
    echo 'int main(void) { return 0; }' | $compiler $flags -x c - ||
        skip "$compiler $flags cannot make a program here"
    make_reference
    unpack source
    (cd source &&
        ./configure -q --without-curses --enable-strict CC="$compiler" CFLAGS="$flags" "$@" &&
        build && build tests/packaging/print_hashes)
    report source >hashes
    diff "$scratch/reference" hashes
}

gcc_unoptimised() {
    agrees gcc -O0
}

gcc_optimised() {
    agrees gcc -O2
}

clang_unoptimised() {
    agrees clang -O0
}

clang_optimised() {
    agrees clang -O2
}

# Debian keeps asm/ here, and its link from /usr/include conflicts with the cross compilers.
words_of_32_bits() {
    agrees gcc '-O2 -m32' CPPFLAGS='-idirafter /usr/include/x86_64-linux-gnu'
}

unsigned_char() {
    agrees gcc '-O2 -funsigned-char'
}

musl() {
    agrees musl-gcc -O2
}

# Zig carries the headers and link stubs of other systems. It is not in Debian 12.
find_zig() {
    command -v zig >/dev/null && return
    PATH=$BUILD_DIR/zig/bin:$PATH
    command -v zig >/dev/null && return
    command -v micromamba >/dev/null || skip 'install zig 0.15 or later, or micromamba to fetch it'
    micromamba create -q -y -p "$BUILD_DIR/zig" --override-channels -c conda-forge 'zig>=0.15'
}

# builds_for HOST ZIG-TARGET LOADER: the three programs compile without a warning, and link.
builds_for() {
    find_zig
    compiler="zig cc -target $2"
    hollow_curses target
    $compiler -c -o target/shell.o target/shell.c
    zig ar rcs target/libncursesw.a target/shell.o
    unpack source
    cd source
    ./configure -q --build="$(build-aux/config.guess)" --host="$1" --enable-strict \
        --disable-shared --enable-static CC="$compiler" AR='zig ar' RANLIB='zig ranlib' CFLAGS=-O0 \
        PKG_CONFIG=false CURSES_CFLAGS="-I$OLDPWD/target" CURSES_LIBS="-L$OLDPWD/target -lncursesw" \
        SQLITE_CFLAGS="-I$OLDPWD/target" SQLITE_LIBS="-L$OLDPWD/target -lncursesw"
    build -k >build.log
    for program in shufflecrypt shufflecrypt-sim shufflecrypt-host; do
        grep -qF "$3" $program || fail "$program is not for $1"
    done
}

macos() {
    builds_for aarch64-apple-darwin aarch64-macos /usr/lib/dyld
}

freebsd() {
    builds_for x86_64-unknown-freebsd14 x86_64-freebsd /libexec/ld-elf.so.1
}

netbsd() {
    builds_for x86_64-unknown-netbsd10 x86_64-netbsd /libexec/ld.elf_so
}

run_tests \
    gcc_unoptimised \
    gcc_optimised \
    clang_unoptimised \
    clang_optimised \
    words_of_32_bits \
    unsigned_char \
    musl \
    macos \
    freebsd \
    netbsd
