# Reads command lines, and prints each with every word that bash would offer at its end.
# shellcheck shell=bash source=../../src/cmd/completions/shufflecrypt.bash
. "$SOURCE_DIR/src/cmd/completions/shufflecrypt.bash"

while IFS= read -r COMP_LINE; do
    COMP_POINT=${#COMP_LINE}
    complete -p "${COMP_LINE%% *}" >/dev/null && _shufflecrypt "${COMP_LINE%% *}"
    for word in "${COMPREPLY[@]}"; do
        echo "$COMP_LINE|${word%=}"
    done
done
