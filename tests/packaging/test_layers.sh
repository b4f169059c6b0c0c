#!/bin/sh
# Includes point one way, and files stay small.
# shellcheck source=tap.sh
. "$SOURCE_DIR/tests/packaging/tap.sh"

# Each folder of src/, and then the others that it may include.
cat >"$scratch/layers" <<'END'
engine
util    engine
words   engine util
bots    engine util
store   engine util words
term    engine util
app     engine util words bots store
curses  engine util words bots store app term
plain   engine util words bots store app term
game    engine util words bots store app term curses plain
sim     engine util words bots store
host    engine util words store
END

wrong_includes() {
    (cd "$1" && find src -name '*.[ch]' -exec awk -F '[ "<>/]+' '
        NR == FNR { for (i = 1; i <= NF; i++) allowed[$1, $i]; next }
        FNR == 1 { split(FILENAME, path, "/"); layer = path[2] }
        /^#include "[^"]*\// && !((layer, $2) in allowed) { print FILENAME ": " $0 }
        /^#include <(ncursesw\/)?(n?curses|term)\.h>/ && layer != "curses" { print FILENAME ": " $0 }
    ' "$scratch/layers" {} +)
}

long_files() {
    (cd "$SOURCE_DIR" && find src tests -name '*.[ch]' -exec awk 'FNR == 501 { print FILENAME }' {} +)
}

includes_point_one_way_and_curses_stays_in_its_folder() {
    assert_none 'these includes break the layers' wrong_includes "$SOURCE_DIR"
}

a_wrong_include_would_be_caught() {
    mkdir -p src/engine src/sim src/plain
    echo '#include "util/text.h"' >src/engine/up.c
    echo '#include "app/view.h"' >src/sim/across.c
    echo '#include <curses.h>' >src/plain/screen.h
    echo '#include "app/view.h"' >src/plain/right.c
    assert_equal "$(wrong_includes . | sed 's/:.*//' | sort | xargs)" \
        'src/engine/up.c src/plain/screen.h src/sim/across.c'
}

no_file_is_over_500_lines() {
    assert_none 'split these' long_files
}

run_tests \
    includes_point_one_way_and_curses_stays_in_its_folder \
    a_wrong_include_would_be_caught \
    no_file_is_over_500_lines
