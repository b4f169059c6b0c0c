#!/bin/sh
# Every compiler, word size and libc plays the same games. Run it with "make check-portability".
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

run_tests \
    gcc_unoptimised \
    gcc_optimised \
    clang_unoptimised \
    clang_optimised \
    words_of_32_bits \
    unsigned_char \
    musl
