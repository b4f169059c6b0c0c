#!/bin/sh
# The shape of the source: includes point one way, shared code does not ask for its mode,
# and files and folders stay small.
# shellcheck source=tap.sh
. "$SOURCE_DIR/tests/packaging/tap.sh"

# Each folder of src/, and then the others that it may include.
cat >"$scratch/layers" <<'END'
engine
util     engine
term     engine util
present  engine util
bots     engine util
store    engine util present
analysis engine util present bots store
settings engine util present store
view     engine util present bots store analysis settings
render   engine util present settings view
app      engine util present bots store analysis settings view
hosting  engine util present bots store analysis settings view app
frontend engine util present bots store analysis settings view app render term
cmd      engine util present bots store analysis settings view app render term hosting frontend
END

wrong_includes() {
    (cd "$1" && find src -name '*.[ch]' -exec awk -F '[ "<>/]+' '
        NR == FNR { for (i = 1; i <= NF; i++) allowed[$1, $i]; next }
        FNR == 1 { split(FILENAME, path, "/"); layer = path[2] }
        /^#include "[^"]*\// && !((layer, $2) in allowed) { print FILENAME ": " $0 }
        /^#include <(ncursesw\/)?(n?curses|term)\.h>/ && path[3] != "curses" { print FILENAME ": " $0 }
    ' "$scratch/layers" {} +)
}

# A file belongs to one mode when its path says so. Others look the mode up in a table.
mode_comparisons() {
    (cd "$1" && find src -name '*.[ch]' ! -path '*crypt[/_.]*' ! -path '*tower[/_.]*' -exec awk '
        /([=!]= *|case )MODE_(CRYPT|TOWER)|MODE_(CRYPT|TOWER) *[=!]=/ { print FILENAME ": " $0 }
    ' {} +)
}

doubled_tags() {
    (cd "$1" && find src -name '*.[ch]' -exec awk '
        match($0, /(struct|union|enum) [a-z_0-9]+ \{/) {
            split(substr($0, RSTART), words, " ")
            print words[2]
        }' {} + | sort | uniq -d)
}

# A build in the source folder leaves there the table that it makes from the rooms' pictures.
long_files() {
    (cd "$SOURCE_DIR" && find src tests -name '*.[ch]' ! -name room_table.c \
        -exec awk 'FNR == 501 { print FILENAME }' {} +)
}

crowded_folders() {
    (cd "$SOURCE_DIR" && find src -name '*.[ch]' | sed 's|/[^/]*$||' | sort | uniq -c | awk '$1 > 30')
}

includes_point_one_way_and_curses_stays_in_its_folder() {
    assert_none 'these includes break the layers' wrong_includes "$SOURCE_DIR"
}

a_wrong_include_would_be_caught() {
    mkdir -p src/engine src/render src/frontend/plain
    echo '#include "util/text.h"' >src/engine/up.c
    echo '#include "app/session.h"' >src/render/across.c
    echo '#include <curses.h>' >src/frontend/plain/screen.h
    echo '#include "view/view.h"' >src/frontend/plain/right.c
    assert_equal "$(wrong_includes . | sed 's/:.*//' | sort | xargs)" \
        'src/engine/up.c src/frontend/plain/screen.h src/render/across.c'
}

shared_code_never_asks_which_mode_it_has() {
    assert_none 'use a hook or a flag of the mode' mode_comparisons "$SOURCE_DIR"
}

a_comparison_with_a_mode_would_be_caught() {
    mkdir -p src/app src/present/tower
    echo 'if (mode != MODE_TOWER)' | tee src/app/asks.c >src/present/tower/own.c
    echo 'case MODE_CRYPT:' >src/app/switches.c
    echo '[MODE_CRYPT] = &crypt_presenter,' >src/app/table.c
    assert_equal "$(mode_comparisons . | sed 's/:.*//' | sort | xargs)" \
        'src/app/asks.c src/app/switches.c'
}

no_tag_means_two_things() {
    assert_none 'these tags are defined twice' doubled_tags "$SOURCE_DIR"
}

a_doubled_tag_would_be_caught() {
    mkdir src
    printf 'struct spot {\nstruct tile {\n' >src/one.c
    printf 'enum spot {\nstruct tile tile;\n' >src/other.h
    assert_equal "$(doubled_tags .)" spot
}

no_file_is_over_500_lines() {
    assert_none 'split these' long_files
}

no_folder_holds_over_30_sources() {
    assert_none 'split these' crowded_folders
}

run_tests \
    includes_point_one_way_and_curses_stays_in_its_folder \
    a_wrong_include_would_be_caught \
    shared_code_never_asks_which_mode_it_has \
    a_comparison_with_a_mode_would_be_caught \
    no_tag_means_two_things \
    a_doubled_tag_would_be_caught \
    no_file_is_over_500_lines \
    no_folder_holds_over_30_sources
