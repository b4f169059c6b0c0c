#!/bin/sh
# Usage: cmocka.sh PROGRAM
# Runs a C test. cmocka 1.1.5 writes a skip as "not ok", which in TAP is a failure.
report=$("$@")
status=$?
printf '%s\n' "$report" | sed 's/^not ok \([0-9]* # SKIP\)/ok \1/'
exit "$status"
