#!/bin/sh
# bootstrap on a make-believe machine, whose PATH holds only stand-ins and a few real tools.
# The real thing runs in distribution.sh and in CI.
# shellcheck source=tap.sh
. "$SOURCE_DIR/tests/packaging/tap.sh"

# stand_in NAME [BODY]: a command that notes each call in the file "calls".
stand_in() {
    rm -f "bin/$1"
    printf '#!/bin/sh\necho "%s $*" >>"%s/calls"\n%s\n' "$1" "$PWD" "${2:-}" >"bin/$1"
    chmod +x "bin/$1"
}

# Everything is installed, and the user is root.
set_up_machine() {
    mkdir -p bin 'a clone/src'
    : >calls
    echo none.h >absent-headers
    for tool in awk cat chmod cp dirname env find getconf grep mkdir mv rm; do
        ln -s "$(command -v $tool)" bin/
    done
    ln -s "$(command -v "$MAKE")" bin/make
    for tool in automake libtoolize pkg-config zsh asciinema ssh apt-get sudo touch; do
        stand_in $tool
    done
    stand_in id 'echo 0'
    printf '#!/bin/sh\necho Linux\n' >bin/uname
    chmod +x bin/uname
    stand_in dpkg-query "case \$* in *openssh-server) echo 'install ok installed' ;; esac"
    stand_in cc "! grep -qFf '$PWD/absent-headers'"
    stand_in game "printf '<%s>' \"\$@\"; cat; exit 7"
    stand_in configure "cp '$PWD/template' Makefile"
    stand_in autoreconf "cp '$PWD/bin/configure' ."
    printf 'all: shufflecrypt\nshufflecrypt: ../../src/main.c\n\tcp "%s" $@\ncheck:\n\t%s\n' \
        "$PWD/bin/game" 'echo tested; ! grep -q bug ../../src/main.c' >template
    cp "$SOURCE_DIR/bootstrap" 'a clone'
    (cd 'a clone' && touch -t 202001010000 src/main.c src configure.ac Makefile.am)
}

bootstrap() {
    env -i PATH="$PWD/bin" 'a clone/bootstrap' "$@"
}

called() {
    matching -E "^($1) " calls
}

alone_it_only_runs_autoreconf() {
    set_up_machine
    assert_status 0 bootstrap
    assert_equal "$(cat calls)" 'autoreconf -fi'
}

play_hands_the_game_its_arguments_input_output_and_status() {
    set_up_machine
    echo keys | assert_status 7 bootstrap play --set 'a = b' ''
    assert_equal "$(cat out)" '<--set><a = b><>keys'
    assert_none 'it installed with nothing missing' called 'apt-get|sudo'
}

a_second_play_is_silent_and_only_starts_the_game() {
    set_up_machine
    assert_status 7 bootstrap play
    : >calls
    assert_status 7 bootstrap play
    assert_equal "$(cat calls err)" 'game '
}

play_rebuilds_after_a_change() {
    set_up_machine
    assert_status 7 bootstrap play
    touch -t 201901010000 'a clone/.build/play/'*
    echo 'echo rebuilt' >bin/game
    assert_status 0 bootstrap play
    assert_equal "$(xargs <err) $(cat out)" 'bootstrap: building rebuilt'
}

play_installs_only_what_the_game_lacks_and_says_so() {
    set_up_machine
    printf '%s\n' curses.h cmocka.h >absent-headers
    rm bin/automake
    assert_status 7 bootstrap play
    assert_has err 'installing libncurses-dev automake'
    assert_equal "$(called apt-get | sed -n 's/.* install //p')" 'libncurses-dev automake'
    assert_none 'root needs no sudo' called sudo
}

check_installs_the_test_libraries_with_sudo() {
    set_up_machine
    stand_in id 'echo 1000'
    echo cmocka.h >absent-headers
    assert_status 0 bootstrap check
    assert_equal "$(called sudo | sed -n 's/.* install //p')" libcmocka-dev
    assert_has out tested
}

a_tarball_needs_no_autotools() {
    set_up_machine
    cp bin/configure 'a clone'
    rm bin/autoreconf bin/automake bin/libtoolize
    assert_status 7 bootstrap play
    assert_none 'it installed' called apt-get
}

without_apt_it_names_the_packages() {
    set_up_machine
    rm bin/apt-get bin/libtoolize
    assert_status 1 bootstrap play
    assert_has err 'run this again: libtool'
}

# names_for INSTALLER COMMAND
names_for() {
    stand_in "$1"
    assert_status 1 bootstrap check
    assert_equal "$(cat err)" "bootstrap: run this first: $2"
    assert_none 'it installed' called "sudo|$1"
    rm "bin/$1"
}

other_systems_get_a_command_with_their_own_names() {
    set_up_machine
    rm bin/apt-get bin/ssh
    printf '%s\n' curses.h cmocka.h >absent-headers
    names_for brew 'brew install ncurses cmocka'
    names_for dnf 'sudo dnf install ncurses-devel libcmocka-devel openssh-clients'
    names_for pacman 'sudo pacman -S ncurses cmocka openssh'
    stand_in uname 'echo FreeBSD'
    names_for pkg 'sudo pkg install gmake ncurses cmocka'
}

on_macos_configure_is_shown_homebrews_ncurses() {
    set_up_machine
    stand_in uname 'echo Darwin'
    stand_in brew 'echo /opt/homebrew'
    stand_in configure "echo \$CPPFLAGS \$LDFLAGS >'$PWD/flags'; cp '$PWD/template' Makefile"
    assert_status 7 bootstrap play
    assert_has flags '-I/opt/homebrew/opt/ncurses/include -I/opt/homebrew/include'
    assert_has flags -L/opt/homebrew/opt/ncurses/lib
}

without_sudo_it_gives_the_command_for_root() {
    set_up_machine
    stand_in id 'echo 1000'
    rm bin/sudo bin/libtoolize
    assert_status 1 bootstrap play
    assert_has err 'apt-get install libtool'
}

a_failed_configure_is_shown_and_tried_again() {
    set_up_machine
    stand_in configure 'echo no luck; exit 1'
    assert_status 1 bootstrap play
    assert_has err 'no luck'
    assert_status 1 bootstrap play
    assert_equal "$(called configure | grep -c .)" 2
}

check_fails_with_the_tests() {
    set_up_machine
    echo bug >'a clone/src/main.c'
    assert_status 2 bootstrap check
}

check_configures_again_for_new_options() {
    set_up_machine
    bootstrap check
    bootstrap check --enable-strict
    bootstrap check --enable-strict
    assert_equal "$(called configure | xargs)" 'configure configure --enable-strict'
}

an_unknown_command_shows_the_right_ones() {
    set_up_machine
    assert_status 2 bootstrap pley
    assert_has err './bootstrap play'
}

run_tests \
    alone_it_only_runs_autoreconf \
    play_hands_the_game_its_arguments_input_output_and_status \
    a_second_play_is_silent_and_only_starts_the_game \
    play_rebuilds_after_a_change \
    play_installs_only_what_the_game_lacks_and_says_so \
    check_installs_the_test_libraries_with_sudo \
    a_tarball_needs_no_autotools \
    without_apt_it_names_the_packages \
    other_systems_get_a_command_with_their_own_names \
    on_macos_configure_is_shown_homebrews_ncurses \
    without_sudo_it_gives_the_command_for_root \
    a_failed_configure_is_shown_and_tried_again \
    check_fails_with_the_tests \
    check_configures_again_for_new_options \
    an_unknown_command_shows_the_right_ones
