# Checks the room pictures and writes them as a C table. A fault is reported as FILE:LINE.
# Set the variable `table` to the table's name, and `doors` to the number of doors in a fight.
# Set `stalls` to the number of goods in the start rooms above floor 1, if they have any.
#
# A room is a heading, a line for each of its groups, and its picture, with a blank line after:
#
#   room ROLE FLOOR NAME     ROLE is start, fight, shop, stella or boss; the boss's floor is 4
#   group a .#~              every tile a becomes the same one of these; a to f, in order
#
#   # wall   . floor   ~ gap   u urn (from floor 2)   ^ spikes (from floor 3)   @ the way in
#   D a door, set in the wall   * a chest, good or relic, or the boss   1 2 3 its sets of pillars
#
# Lines that start with ; are comments. Released rooms never change, and new ones go last.

BEGIN {
    DOORS["start"] = 1; DOORS["fight"] = doors + 0; DOORS["shop"] = 1; DOORS["stella"] = 1
    DOORS["boss"] = 0
    STARS["start"] = 3; STARS["fight"] = 1; STARS["shop"] = 4; STARS["stella"] = 3
    STARS["boss"] = 1
    WIDTH_MAX = 25; HEIGHT_MAX = 17; URNS_MAX = 8; PILLARS_MAX = 6
    print "/* Made by embed.awk from the room pictures. */"
    print "#include \"engine/tower/dealer/plan.h\"\n"
    print "const struct room " table "[] = {"
}

function fail(line, why) {
    printf "%s:%d: %s\n", file, line, why | "cat 1>&2"
    failed = 1
    exit 1
}

function tile(x, y) {
    return x < 1 || y < 1 || x > width || y > height ? "#" : substr(rows[y], x, 1)
}

# All that a tile may become.
function options(x, y) {
    return tile(x, y) in groups ? groups[tile(x, y)] : tile(x, y)
}

function count(pattern,    x, y, total) {
    for (y = 1; y <= height; y++)
        for (x = 1; x <= width; x++)
            total += options(x, y) ~ pattern
    return total + 0
}

function expect(pattern, wanted, what) {
    if (count(pattern) != wanted)
        fail(heading, "a " role " room needs " wanted " of " what ", not " count(pattern))
}

function flood(start_x, start_y,    queue_x, queue_y, first, last, way, x, y) {
    split("", reached)
    queue_x[last = 1] = start_x; queue_y[1] = start_y
    for (first = 1; first <= last; first++) {
        for (way = 0; way < 4; way++) {
            x = queue_x[first] + (way == 0) - (way == 1)
            y = queue_y[first] + (way == 2) - (way == 3)
            if ((x, y) in reached || options(x, y) !~ /[.^@*D]/)
                continue
            reached[x, y] = 1
            queue_x[++last] = x; queue_y[last] = y
        }
    }
}

# A pillar with floor all round can never cut a room in two.
function stands_alone(x, y,    dx, dy) {
    for (dy = -1; dy <= 1; dy++)
        for (dx = -1; dx <= 1; dx++)
            if ((dx || dy) && options(x + dx, y + dy) !~ /^[.^@*]+$/)
                return 0
    return 1
}

function check_tile(x, y,    line, here) {
    line = top + y - 1
    here = options(x, y)
    if (here !~ /^[#.~u^@*D123]+$/)
        fail(line, "column " x " has '" here "', which is no tile and no group of this room")
    if ((x == 1 || y == 1 || x == width || y == height) && here !~ /^[#D]$/)
        fail(line, "column " x " is on the edge, so it must be a wall or a door")
    if ((here ~ /u/ && floor < 2) || (here ~ /\^/ && floor < 3))
        fail(line, "column " x " may be terrain that floor " floor " does not have")
    if (here ~ /^[.^*D]$/ && !((x, y) in reached))
        fail(line, "column " x " can never be reached on foot")
    if (here ~ /[123]/ && (role != "boss" || !stands_alone(x, y)))
        fail(line, "column " x " is a pillar, which needs a boss room and floor all round")
}

function check_room(    x, y, set) {
    if (height < 3 || height > HEIGHT_MAX || width > WIDTH_MAX)
        fail(heading, "a picture is from 3 rows to " WIDTH_MAX " by " HEIGHT_MAX)
    expect("@", 1, "@")
    expect("D", DOORS[role], "D")
    expect("[*]", role == "start" && floor > 1 ? stalls + 0 : STARS[role], "*")
    if (count("u") > URNS_MAX)
        fail(heading, "a room holds " URNS_MAX " urns at most")
    for (set = 1; set <= 3; set++)
        if (count(set) > PILLARS_MAX)
            fail(heading, "a set has " PILLARS_MAX " pillars at most")
    for (y = 1; y <= height; y++)
        if (index(rows[y], "@"))
            flood(index(rows[y], "@"), y)
    for (y = 1; y <= height; y++)
        for (x = 1; x <= width; x++)
            check_tile(x, y)
}

function finish_room(    y, base) {
    if (!heading)
        return
    check_room()
    base = file
    sub(/.*\//, "", base)
    printf "    {\"%s\", \"%s\", %d, ROOM_%s, %d, %d, %d, {%s},\n", name, base, heading,
        toupper(role), floor, width, height, group_list == "" ? "0" : group_list
    for (y = 1; y <= height; y++)
        printf "     \"%s\"%s\n", rows[y], y == height ? "}," : ""
    heading = 0
}

{ sub(/[ \t\r]+$/, "") }
FNR == 1 { finish_room(); file = FILENAME }
/^;/ { next }
/^$/ { finish_room(); next }

$1 == "room" {
    finish_room()
    if ($0 !~ /^room [a-z]+ [1-4] [A-Za-z][A-Za-z' -]*$/ || !($2 in DOORS) ||
        ($2 == "boss") != ($3 == 4))
        fail(FNR, "a heading reads like: room fight 1 Four Pillars")
    heading = FNR; role = $2; floor = $3 + 0
    name = substr($0, length($2) + 9)
    height = group_count = 0; group_list = ""
    split("", groups)
    next
}

!heading { fail(FNR, "this line comes before any room heading") }

$1 == "group" {
    if (NF != 3 || height || $2 != substr("abcdef", ++group_count, 1) || $3 !~ /^[#.~u^]+$/)
        fail(FNR, "groups come before the picture, from a to f, and read like: group a .#~")
    groups[$2] = $3
    group_list = group_list "\"" $3 "\", "
    next
}

{
    if (!height) {
        top = FNR; width = length($0)
    }
    if (length($0) != width)
        fail(FNR, "this row is " length($0) " tiles wide, and the first is " width)
    rows[++height] = $0
}

END {
    if (failed)
        exit 1
    finish_room()
    print "};"
}
