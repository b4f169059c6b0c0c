#!/bin/sh
# A faulty room picture stops the build, and is named by its file and line.
folder=$(mktemp -d) || exit 1
trap 'rm -rf "$folder"' EXIT
cd "$folder" || exit 1
count=0

cat >good.txt <<'END'
room fight 1 A Room
group a .#
#D###D#
#..*..#
#.a@..#
#######
END

embed() {
    awk -v table=rooms -v doors=2 -f "$SOURCE_DIR/src/engine/tower/rooms/embed.awk" "$@" >table.c 2>errors
}

report() {
    count=$((count + 1))
    if [ "$1" -eq 0 ]; then echo "ok $count - $2"; else echo "not ok $count - $2: $(cat errors)"; fi
}

# refused EDIT LINE WORDS: the good room, edited by sed, is refused at that line with those words.
refused() {
    sed "$1" good.txt >bad.txt
    ! embed good.txt bad.txt && grep -q "^bad.txt:$2: .*$3" errors
    report $? "refused: $3"
}

embed good.txt && grep -q '"A Room", "good.txt", 1, ROOM_FIGHT, 1, 7, 4' table.c
report $? "a sound picture is embedded"

awk '{ printf "%s \r\n", $0 }' good.txt >dos.txt
embed dos.txt && grep -q '"#\.a@\.\.#"$' table.c
report $? "line ends and trailing blanks do not matter"

refused '4s/$/#/' 4 '8 tiles wide'
refused '5s/a/b/' 5 'no tile and no group'
refused '5s/^#/./' 5 'on the edge'
refused '5s/@/./' 1 'needs 1 of @'
refused '3s/D/#/' 1 'needs 2 of D'
refused '4s/\.\.#/#.#/; 5s/\.\.#/#.#/' 3 'never be reached'
refused '2s/#/u/' 5 'floor 1 does not have'
refused '5s/a/1/' 5 'is a pillar'
refused '2s/ a / c /' 2 'from a to f'
refused '1s/fight/brawl/' 1 'a heading reads like'
refused '1d' 1 'before any room heading'
echo "1..$count"
