#!/bin/sh
# Usage: fuzz.sh SOURCE-FOLDER SECONDS [TARGET]...
# Builds the fuzzer in ./fuzzing and runs it on each target in turn. "make fuzz" calls this.
set -eu

source=$1 seconds=$2
shift 2
corpus=$source/tests/fuzz/corpus
# shellcheck disable=SC2046 # the names are single words
[ $# -gt 0 ] || set -- $(ls "$corpus")

checks='-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all'
mkdir -p fuzzing
cd fuzzing
[ -f Makefile ] || "$source/configure" -q CC=clang CFLAGS="-O1 -g $checks"
# shellcheck disable=SC2016 # make expands it
echo 'sources: $(BUILT_SOURCES)' | "${MAKE:-make}" -s -f Makefile -f - sources
"${MAKE:-make}" -s tests/fuzz/fuzzer

# Targets write a file for each input, and flush some to disk.
[ ! -w /dev/shm ] || export TMPDIR=/dev/shm

status=0
for target; do
    mkdir -p "corpus/$target"
    (
        FUZZ_TARGET=$target tests/fuzz/fuzzer -max_total_time="$seconds" -timeout=30 -max_len=4096 \
            -close_fd_mask=1 -print_final_stats=1 -artifact_prefix="$target-" \
            "corpus/$target" "$corpus/$target" 2>"$target.log" && verdict=clean || verdict=FAILED
        times >cpu
        runs=$(sed -n 's/^stat::number_of_executed_units: *//p' "$target.log")
        echo "$target: $verdict; $runs inputs; CPU, user and system: $(tail -n 1 cpu)"
        [ "$verdict" = clean ]
    ) || {
        echo "see fuzzing/$target.log, and keep the input that it names in $corpus/$target"
        status=1
    }
done
exit "$status"
