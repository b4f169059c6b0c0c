#!/bin/sh
# What a distribution does with the source. Run it with "make check-distribution".
# shellcheck source=building.sh
. "$SOURCE_DIR/tests/packaging/building.sh"

commands='shufflecrypt shufflecrypt-sim shufflecrypt-host'

# hide_programs PATTERN: leaves a PATH that has everything else.
hide_programs() {
    mkdir path
    find /usr/bin/ -mindepth 1 -maxdepth 1 | grep -vE "/($1)[^/]*\$" | xargs -I {} ln -s {} path/
    export PATH="$PWD/path"
}

skip_without_git() {
    skip_without git autoreconf
    [ -e "$SOURCE_DIR/.git" ] || skip 'the source is not a git clone'
}

# With the real HOME gone, git must be told that it may read a clone of another owner.
git_here() {
    git -c safe.directory='*' "$@"
}

private_tmux() {
    tmux -S "$scratch/tmux" -f /dev/null "$@"
}

await_screen() {
    for _ in $(seq 300); do
        private_tmux capture-pane -p >screen
        ! grep -qF "$1" screen || return 0
        sleep 0.1
    done
    private_tmux kill-server
    assert_has screen "$1"
}

# assert_plays PREFIX: passes a floor on a real terminal, and a room or more of the tower.
assert_plays() {
    private_tmux new-session -d -x 80 -y 24 \
        timeout --foreground 120 "$1/bin/shufflecrypt" --seed 2BE569 --set repeat_guard=off
    await_screen 2BE569
    "$1/bin/shufflecrypt-sim" solve --seed 2BE569 >solution
    while read -r action; do
        private_tmux send-keys "$action"
    done <solution
    await_screen 'Floor 2'
    private_tmux kill-server
    "$1/bin/shufflecrypt" --export >run.replay
    "$1/bin/shufflecrypt-sim" verify run.replay >state
    assert_has state '"floor":2,'
    "$1/bin/shufflecrypt-sim" map --mode tower --seed 2BE569 | grep -q '@'
    rm -r "$HOME/.local"
}

the_tarball_holds_every_committed_file() {
    skip_without_git
    unpack source
    git_here -C "$SOURCE_DIR" ls-files | grep -vE '(^|/)\.' >committed
    (cd source && find . -type f | cut -c 3-) >shipped
    assert_none 'not in the tarball' matching -vxFf shipped committed
}

the_tarball_installs_without_autotools_or_pkg_config() {
    skip_without tmux
    hide_programs 'auto|aclocal|libtool|m4|perl|python|git|tic|[-_a-z0-9]*pkg-?conf'
    unpack source
    (cd source && ./configure -q --prefix="$OLDPWD/prefix" && build && build install)
    rm -r source
    assert_plays "$PWD/prefix"
}

a_clone_installs_out_of_tree() {
    skip_without_git
    skip_without tmux
    git_here clone -q "file://$SOURCE_DIR" source
    (cd source && autoreconf -fi)
    mkdir objects
    (cd objects && ../source/configure -q --prefix="$OLDPWD/prefix" && build && build install)
    rm -rf source objects
    assert_plays "$PWD/prefix"
}

bootstrap_plays_from_a_clone_in_a_folder_with_a_space() {
    skip_without_git
    git_here clone -q "file://$SOURCE_DIR" 'my games'
    assert_status 0 'my games/bootstrap' play --seed 2BE569 --plain
    assert_has out 2BE569
    assert_status 0 'my games/bootstrap' play --version
    assert_equal "$(cat err)" ''
}

git_ignores_all_that_a_build_in_the_tree_makes() {
    skip_without_git
    git_here clone -q "file://$SOURCE_DIR" source
    cd source
    ./bootstrap
    ./configure -q CFLAGS=-O0
    build check TESTS=
    assert_none 'git would add' git status --porcelain
}

assert_hardened() {
    readelf -W -h -l -d --dyn-syms "$1" >elf
    for mark in 'DYN (' GNU_RELRO BIND_NOW __stack_chk_fail; do
        assert_has elf "$mark"
    done
    assert_none "$1 has" matching -E 'RPATH|RUNPATH|TEXTREL|GNU_STACK.*RWE' elf
}

a_debian_build_is_hardened_staged_and_uninstalled() {
    skip_without dpkg-buildflags readelf
    unpack source
    stage=$PWD/stage
    cd source
    eval "$(DEB_BUILD_MAINT_OPTIONS=hardening=+all dpkg-buildflags --export=sh)"
    ./configure -q --prefix=/usr --bindir=/usr/games --disable-dependency-tracking
    build 2>../warnings
    assert_none 'the compiler warned' matching warning: ../warnings
    build install DESTDIR="$stage"
    for command in $commands; do
        assert_hardened "$stage/usr/games/$command"
        assert_has elf _chk@
    done
    assert_hardened "$stage/usr/lib/libshufflecrypt.so"
    assert_none 'the staging folder is named in' matching -rlF "$stage" "$stage"
    for page in man/*.[0-9]; do
        [ -f "$stage/usr/share/man/man${page##*.}/${page#man/}" ] || fail "$page is not installed"
    done
    build uninstall DESTDIR="$stage"
    assert_none 'uninstall left' find "$stage" ! -type d
}

the_users_flags_reach_every_command_and_none_is_werror() {
    unpack source
    cd source
    ./configure -q CPPFLAGS=-DUSER_CPP CFLAGS='-O0 -DUSER_C' LDFLAGS=-Wl,-O1
    build V=1 SHELL=/bin/bash --no-silent | grep -E '^(libtool: [a-z]+: +)?(gcc|cc) ' >../commands
    cd ..
    grep -e ' -c ' commands >compiles
    grep -ve ' -c ' commands >links
    assert_none 'no CPPFLAGS and CFLAGS in' matching -v 'USER_CPP.* -O0 -DUSER_C ' compiles
    assert_none 'no LDFLAGS in' matching -ve -Wl,-O1 links
    assert_none '-Werror is in' matching -e -Werror commands
}

# A distribution's builders are not root, so the tests that need root must skip, and not fail.
the_tests_pass_for_an_ordinary_user() {
    unpack source
    if [ "$(id -u)" -eq 0 ]; then
        skip_without setpriv
        chmod 711 "$scratch"
        chown -R nobody: .
        set -- setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups
    fi
    cd source
    export HOME="$PWD"
    "$@" ./configure -q CFLAGS=-O1
    "$@" "$MAKE" -s -j "$jobs" check >log 2>&1 || fail "$(grep -E '^(FAIL|ERROR)' log || tail log)"
    assert_has log 'SKIP: tests/hosting/'
}

without_cmocka_it_builds_and_check_says_why_it_skips() {
    unpack source
    mkdir hidden
    echo '#error not installed' >hidden/cmocka.h
    cd source
    ./configure -q CFLAGS=-O0 CPPFLAGS="-I$OLDPWD/hidden"
    assert_status 0 build check
    grep -q '^SKIP: .*cmocka' out
    ./shufflecrypt --version
}

without_curses_configure_names_the_mend_and_the_rest_builds() {
    unpack source
    mkdir hidden
    echo '#error not installed' >hidden/curses.h
    cd source
    export CFLAGS=-O1 CPPFLAGS="-I$OLDPWD/hidden"
    assert_status 1 ./configure -q
    assert_has err libncurses-dev
    ./configure -q --without-curses --prefix="$OLDPWD/prefix"
    build check
    build install
    assert_equal "$(ls ../prefix/bin)" shufflecrypt-sim
    [ -e ../prefix/lib/libshufflecrypt.so ]
}

an_old_ncurses_is_refused_with_the_mend() {
    unpack source
    mkdir old
    cd source
    for version in 5.9:1 6.0:1 6.1:0; do
        major=${version%.*} minor=${version#*.}
        sed -e "s/^\(#define NCURSES_VERSION_MAJOR\) .*/\1 $major/" \
            -e "s/^\(#define NCURSES_VERSION_MINOR\) .*/\1 ${minor%:*}/" \
            /usr/include/curses.h >../old/curses.h
        assert_status "${version#*:}" ./configure -q -C CPPFLAGS="-I$OLDPWD/old"
        cat err >>../refusals
    done
    assert_has ../refusals 'needs ncurses 6.1 or later'
    assert_has ../refusals 'brew install ncurses'
}

two_builds_give_the_same_bytes_and_name_no_folder() {
    for folder in one another/place; do
        unpack $folder
        (cd $folder && ./configure -q && build && build install DESTDIR="$PWD/stage")
        export TZ=Pacific/Auckland LC_ALL=C.UTF-8
        umask 077
    done
    diff -r one/stage another/place/stage
    assert_none 'the build folder is named in' matching -rlF "$scratch" one/stage
}

a_cross_build_runs_no_compiled_helper() {
    host=aarch64-linux-gnu
    skip_without $host-gcc
    hollow_curses target
    $host-gcc -shared -fPIC -o target/libncursesw.so target/shell.c
    unpack source
    cd source
    ./configure -q --build="$(build-aux/config.guess)" --host=$host \
        CURSES_CFLAGS="-I$OLDPWD/target" CURSES_LIBS="-L$OLDPWD/target -lncursesw" \
        SQLITE_CFLAGS="-I$OLDPWD/target" SQLITE_LIBS="-L$OLDPWD/target -lncursesw"
    build
    find . -type f -perm -u+x -exec readelf -h {} + 2>/dev/null | grep Machine: >../machines
    assert_none 'built for this machine' matching -v AArch64 ../machines
    assert_equal "$(find . -type f -perm -u+x -name 'shufflecrypt*' | wc -l)" 3
}

run_tests \
    the_tarball_holds_every_committed_file \
    the_tarball_installs_without_autotools_or_pkg_config \
    a_clone_installs_out_of_tree \
    bootstrap_plays_from_a_clone_in_a_folder_with_a_space \
    git_ignores_all_that_a_build_in_the_tree_makes \
    a_debian_build_is_hardened_staged_and_uninstalled \
    the_users_flags_reach_every_command_and_none_is_werror \
    the_tests_pass_for_an_ordinary_user \
    without_cmocka_it_builds_and_check_says_why_it_skips \
    without_curses_configure_names_the_mend_and_the_rest_builds \
    an_old_ncurses_is_refused_with_the_mend \
    two_builds_give_the_same_bytes_and_name_no_folder \
    a_cross_build_runs_no_compiled_helper
