#!/bin/sh
# No two source files need each other, directly or through others.
# shellcheck source=tap.sh
. "$SOURCE_DIR/tests/packaging/tap.sh"

# Prints "USER OWNER" for each object that uses a symbol of another.
uses() {
    nm -A -P -g "$@" | awk '
        { sub(/:$/, "", $1) }
        $3 == "U" { wanted[$1, $2] }
        $3 ~ /^[BDRST]$/ { owner[$2] = $1 }
        END {
            for (pair in wanted) {
                split(pair, part, SUBSEP)
                if (part[2] in owner) print part[1], owner[part[2]]
            }
        }' | sort -u
}

# tsort names the members of each cycle on its standard error.
cycles() {
    { tsort >/dev/null || true; } 2>&1
}

# The objects of today's sources: a build folder keeps those of removed ones.
objects() {
    (cd "$SOURCE_DIR" && find src -name '*.c') | while read -r source; do
        for object in "${source%.c}.o" "${source%/*}"/*-"$(basename "$source" .c)".o; do
            [ ! -f "$object" ] || echo "$object"
        done
    done
}

# In the tower one effect triggers another, as when a kill sets off a relic that kills.
cycles_outside_the_towers_rules() {
    cd "$BUILD_DIR" || return
    # shellcheck disable=SC2046 # no path under src has a blank
    uses $(objects) >"$scratch/uses"
    [ -s "$scratch/uses" ] || echo 'no objects were found'
    grep -v '^src/engine/tower/.* src/engine/tower/' "$scratch/uses" | cycles
}

no_files_need_each_other() {
    skip_without nm tsort
    assert_none 'these objects form a cycle' cycles_outside_the_towers_rules
}

a_cycle_would_be_caught() {
    skip_without nm tsort cc
    echo 'void b(void); void a(void) { b(); }' >a.c
    echo 'void c(void); void b(void) { c(); }' >b.c
    echo 'void a(void); void c(void) { a(); }' >c.c
    cc -c a.c b.c c.c
    assert_equal "$(uses a.o b.o | cycles)" ''
    uses a.o b.o c.o | cycles >found
    assert_has found c.o
}

run_tests \
    no_files_need_each_other \
    a_cycle_would_be_caught
