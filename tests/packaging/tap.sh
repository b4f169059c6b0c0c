# shellcheck shell=sh
# What every script test starts with: TAP output, and a throw-away folder that is also HOME.
set -u

scratch=$(mktemp -d) || exit 1
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM
export HOME="$scratch/home" LC_ALL=C
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME MAKEFLAGS MFLAGS MAKELEVEL
mkdir "$HOME"

tests_run=0
tests_failed=0

# run_tests FUNCTION...: each runs in a new folder, and fails at its first failing command. Its
# output is shown only then. Any argument of the script picks tests by name.
chosen_tests=" $* "
run_tests() {
    for test_name; do
        case $chosen_tests in "  " | *" $test_name "*) run_test ;; esac
    done
    echo "1..$tests_run"
    [ "$tests_failed" -eq 0 ]
}

run_test() {
    tests_run=$((tests_run + 1))
    mkdir "$scratch/$tests_run"
    (
        set -e
        cd "$scratch/$tests_run"
        "$test_name"
    ) </dev/null >"$scratch/output" 2>&1
    case $? in
    0) echo "ok $tests_run - $test_name" ;;
    77) echo "ok $tests_run - $test_name # SKIP $(tail -n 1 "$scratch/output")" ;;
    *)
        echo "not ok $tests_run - $test_name"
        tail -n 40 "$scratch/output" | sed 's/^/# /'
        tests_failed=$((tests_failed + 1))
        ;;
    esac
}

fail() {
    printf '%s\n' "$*" >&2
    exit 1
}

skip() {
    printf '%s\n' "$*"
    exit 77
}

skip_without() {
    for program; do
        command -v "$program" >/dev/null || skip "$program is not installed"
    done
}

# assert_none PROBLEM COMMAND...: the command lists offenders.
assert_none() {
    problem=$1
    shift
    offenders=$("$@")
    [ -z "$offenders" ] || fail "$problem: $offenders"
}

assert_equal() {
    [ "$1" = "$2" ] || fail "expected \"$2\", but got \"$1\""
}

# assert_has FILE TEXT
assert_has() {
    grep -qF -e "$2" "$1" || fail "\"$2\" is not in $1: $(tail -n 20 "$1")"
}

# assert_status STATUS COMMAND...: leaves what it printed in the files out and err.
assert_status() {
    wanted=$1
    shift
    "$@" >out 2>err && status=0 || status=$?
    [ "$status" -eq "$wanted" ] || fail "$* gave $status, not $wanted: $(tail -n 20 out err)"
}

# A grep for which finding nothing is no failure.
matching() {
    grep "$@" || [ $? -eq 1 ]
}
