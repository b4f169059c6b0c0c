#!/bin/sh
# How many lines the tests run. Run it with "make check-coverage", which leaves coverage.txt.
# shellcheck source=building.sh
. "$SOURCE_DIR/tests/packaging/building.sh"

report=$BUILD_DIR/coverage.txt

# Some tests run the game as another user, who must be able to add to the counts.
the_tests_pass_while_lines_are_counted() {
    skip_without gcovr
    chmod 711 "$scratch"
    umask 0
    rm -f "$report"
    unpack source
    cd source
    ./configure -q CPPFLAGS=-DCOUNTS_LINES \
        CFLAGS='-O0 --coverage -fprofile-update=prefer-atomic'
    build check >log 2>&1 && status=0 || status=$?
    grep -E -A 8 '^(FAIL|ERROR): ' test-suite.log || tail log
    gcovr -j "$jobs" --filter src/ --exclude src/engine/tower/rooms/ --output "$report" src
    [ "$status" -eq 0 ]
}

# covered FOLDER: in per cent. A long name has a line of the report to itself.
covered() {
    awk -v folder="$1" '/^src\// { name = $1; sub(/^[^ ]*/, "") }
        index(name, folder) == 1 && NF > 2 { lines += $1; run += $2 } NF > 2 { name = "" }
        END { printf "%.1f\n", int(1000 * run / lines) / 10 }' "$report"
}

assert_covered() {
    skip_without gcovr
    share=$(covered "$1")
    [ "${share%.*}" -ge "$2" ] || fail "$share% of $1 is covered: see $report"
}

they_run_95_per_cent_of_the_engine() {
    assert_covered src/engine/ 95
}

they_run_85_per_cent_of_everything() {
    assert_covered src/ 85
}

status=0
run_tests \
    the_tests_pass_while_lines_are_counted \
    they_run_95_per_cent_of_the_engine \
    they_run_85_per_cent_of_everything || status=1
[ ! -f "$report" ] || echo "# engine $(covered src/engine/)%, all $(covered src/)%"
[ "$status" -eq 0 ]
