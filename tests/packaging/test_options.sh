#!/bin/sh
# The completions and the manual agree with the option tables, from which --help is printed.
# shellcheck source=tap.sh
. "$SOURCE_DIR/tests/packaging/tap.sh"

here=$SOURCE_DIR/tests/packaging

# options_of COMMAND [SUBCOMMAND]
options_of() {
    printf '%s --|%s\n' "$*" --help "$*" --version
    "$BUILD_DIR/$1" ${2:+"$2"} --help | sed -n "s/^  \(--[a-z-]*\).*/$* --|\1/p"
}

# Lines of "a command line|a word that completes it".
list_choices() {
    options_of shufflecrypt
    printf 'shufflecrypt |%s\n' crypt tower daily
    for command in shufflecrypt-sim shufflecrypt-host; do
        options_of "$command"
        "$BUILD_DIR/$command" --help | sed -n 's/^  \([a-z][a-z-]*\)  .*/\1/p' |
            while read -r subcommand; do
                echo "$command |$subcommand"
                options_of "$command" "$subcommand"
            done
    done
    "$BUILD_DIR/tests/packaging/print_choices"
}

list_choices | sort -u >"$scratch/choices"

the_tables_were_read() {
    for choice in 'shufflecrypt --|--seed' 'sim audit --|--jobs' 'host try --|--port' 'theme=|def'; do
        assert_has "$scratch/choices" "$choice"
    done
}

# Where a subcommand belongs, zsh offers the options too.
assert_completes_in() {
    skip_without "$1"
    cut -d '|' -f 1 "$scratch/choices" | sort -u >lines
    "$1" "$here/complete.$1" <lines >offered
    grep -v '^[a-z-]* |--' offered | sort -u | diff "$scratch/choices" -
}

bash_offers_just_what_the_tables_hold() {
    assert_completes_in bash
}

zsh_offers_just_what_the_tables_hold() {
    assert_completes_in zsh
}

# assert_documented COMMAND SECTION: mdoc writes --seed as "Fl -seed", and a second option as ", -mode".
assert_documented() {
    page=$SOURCE_DIR/man/$1.$2
    sed 's/\\-/-/g; s/Fl Fl /Fl -/g; /^\..*Fl /s/ , -/ Fl -/g' "$page" >text
    sed -n "s/^$1 \(.* \)\{0,1\}--|//p" "$scratch/choices" | sort -u >options
    grep -oE 'Fl -[a-z-]+' text | sed 's/Fl /-/' | sort -u >mentioned
    grep '^\.It ' text | matching -oE 'Fl -[a-z-]+' | sed 's/Fl /-/' >described
    sed -n 's/.*|--/--/p' "$scratch/choices" >known
    grep -oE '[a-z_]+' text >words
    sed -n "s/^$1 \(--set \)\{0,1\}|//p" "$scratch/choices" >names
    assert_none "$page lacks the options" matching -vxFf mentioned options
    assert_none "$page lacks the subcommands or settings" matching -vxFf words names
    assert_none "no command has these options of $page" matching -vxFf known described
}

the_games_page_has_every_option_and_setting() {
    assert_documented shufflecrypt 6
}

the_tools_page_has_every_option_and_subcommand() {
    assert_documented shufflecrypt-sim 6
}

the_hosts_page_has_every_option_and_subcommand() {
    assert_documented shufflecrypt-host 8
}

run_tests \
    the_tables_were_read \
    bash_offers_just_what_the_tables_hold \
    zsh_offers_just_what_the_tables_hold \
    the_games_page_has_every_option_and_setting \
    the_tools_page_has_every_option_and_subcommand \
    the_hosts_page_has_every_option_and_subcommand
