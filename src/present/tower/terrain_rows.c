#include "present/tower/rows.h"

static void describe_wall(struct text *text, const struct tower_rules *rules)
{
    (void)rules;
    text_add(text, "It stuns a Bull, and stops a bolt or a laser, but not a cross of lasers.");
}

static void describe_gap(struct text *text, const struct tower_rules *rules)
{
    (void)rules;
    text_add(text, "Dashes, bolts and lasers cross it. An enemy pushed into it dies.");
}

static void describe_spikes(struct text *text, const struct tower_rules *rules)
{
    text_add(text, "In a fight they rise every %d turns, for %d to whoever stands on them.",
             rules->spike_period, rules->spike_damage);
}

static void describe_urn(struct text *text, const struct tower_rules *rules)
{
    text_add(text,
             "Cover, until anything hits it. It then marks its 8 neighbours, and bursts next "
             "turn for %d.",
             rules->urn_damage);
}

static void describe_web(struct text *text, const struct tower_rules *rules)
{
    (void)rules;
    text_add(
        text,
        "A dash ends in it, and cannot start from it. A step out tears it, and a burst burns it.");
}

/* clang-format off */
const struct terrain_row terrain_rows[TERRAIN_COUNT] = {
    [TERRAIN_WALL] = {.title = "Wall", .describe = describe_wall, .ground = GROUND_WALL},
    [TERRAIN_FLOOR] = {.title = "Floor", .ground = GROUND_FLOOR},
    [TERRAIN_GAP] = {
        .title = "Gap", .describe = describe_gap, .ground = GROUND_GAP,
        .subject = SUBJECT_GAP, .article = "a ", .name = "gap",
    },
    [TERRAIN_SPIKES] = {
        .title = "Spikes", .describe = describe_spikes, .ground = GROUND_FLOOR,
        .subject = SUBJECT_SPIKES, .article = "", .name = "spikes",
        .hits = " stab you", .death = "impaled on spikes",
        .look = &(const struct look){
            .ascii = '^', .glyph = '^', .pair = u"^^", .colour.ink = INK_STEEL,
            .sprite = {
                ".*..*. *.*.",
                ".o..o. -.-.",
                "...... .*.*",
                "*..*.. .-.-",
                "o..o..",
                "......",
            },
            .fine = {
                "..*....*.. .*...*..",
                ".ooo..ooo. ooo.ooo.",
                ".......... ..*...*.",
                "..*....*.. .ooo.ooo",
                ".ooo..ooo.",
            },
        },
    },
    [TERRAIN_URN] = {
        .title = "Urn", .describe = describe_urn, .ground = GROUND_FLOOR,
        .subject = SUBJECT_URN, .article = "an ", .name = "urn",
        .hits = " bursts on you", .death = "caught by a bursting urn",
        .look = &(const struct look){
            .ascii = 'u', .glyph = 'u', .pair = u"()", .obstacle = true, .colour.ink = INK_STEEL,
            .sprite = {
                ".++++. +++o",
                "..--.. .--.",
                ".+ooo. rrrr",
                "rrrrrr .o-.",
                "oooo--",
                ".oo--.",
            },
            .fine = {
                "..++++++..",
                "...----...",
                ".oooooooo.",
                "rrrrrrrrrr",
                "..oooo--..",
            },
        },
    },
    [TERRAIN_LIT_URN] = {
        .title = "Urn, about to burst", .describe = describe_urn, .ground = GROUND_FLOOR,
        .subject = SUBJECT_URN, .name = "lit urn",
        .look = &(const struct look){
            .ascii = 'U', .glyph = 'U', .pair = u"><", .style = STYLE_BLOCK, .obstacle = true,
            .colour.ink = INK_GOLD, .glow = {22, 40, INK_CLAW},
            .sprite = {
                "r.**.r r**r",
                ".r**r. .**.",
                ".r*or. ro#r",
                "ro#*or .rr.",
                "roo#or",
                ".rrrr.",
            },
        },
    },
    [TERRAIN_WEB] = {
        .title = "Web", .describe = describe_web, .ground = GROUND_FLOOR,
        .subject = SUBJECT_WEB, .article = "a ", .name = "web",
        .look = &(const struct look){
            .ascii = ';', .glyph = u'░', .pair = u"░░", .colour.ink = INK_STEEL,
            .sprite = {
                "-....- -..-",
                ".-oo-. .oo.",
                ".o..o. .oo.",
                ".o..o. -..-",
                ".-oo-.",
                "-....-",
            },
        },
    },
};
/* clang-format on */

const struct terrain_row *terrain_row_of_subject(enum subject subject)
{
    for (enum terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        if (terrain_rows[terrain].name != NULL && terrain_rows[terrain].subject == subject)
            return &terrain_rows[terrain];
    }
    return NULL;
}
