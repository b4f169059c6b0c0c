#include "present/presenter.h"
#include "present/tower/rows.h"

static void add_rhythm(struct text *text, const struct enemy_rules *numbers, int32_t steps)
{
    text_add(text,
             "It has %d phases, each with two patterns. It takes %d step%s toward you, marks one, "
             "and strikes ",
             BOSS_PHASES, steps, words_plural((uint64_t)steps));
    add_warning_time(text, numbers);
    text_add(text, "; then the other; then it rests %d. ", numbers->rest);
}

static void add_ring(struct text *text, const struct tower_rules *rules)
{
    text_add(text, "Ring: a square %d tiles out each way, for %d. ",
             rules->patterns[PATTERN_RING].size, rules->patterns[PATTERN_RING].damage);
}

static void add_steadfastness(struct text *text, const struct tower_rules *rules)
{
    text_add(text, "phase 3 marks both patterns at once. ");
    if (rules->stagger_full == 0)
        text_add(text, "It cannot be pushed or stunned, nor its marks cancelled.");
    else
        text_add(text,
                 "Each stun, push or cancel fills its meter, which holds %d and grows by one in "
                 "each phase. A full one costs it its attack, and stuns it for %d turns.",
                 rules->stagger_full, rules->stagger_turns);
}

static void describe_warden(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct enemy_rules *const numbers = &rules->enemies[ENEMY_WARDEN];
    const struct pattern_rules *const patterns = rules->patterns;

    (void)elite;
    add_rhythm(text, numbers, rules->warden_stride);
    add_ring(text, rules);
    text_add(text, "Rush: %d lanes, for %d. ", patterns[PATTERN_RUSH].size + numbers->class->large,
             patterns[PATTERN_RUSH].damage);
    text_add(
        text,
        "Fan: %d bolts, for %d each. Cross: your row and column%s, through any cover, for %d. ",
        patterns[PATTERN_FAN].size, patterns[PATTERN_FAN].damage,
        patterns[PATTERN_CROSS].size > 1 ? " and its own" : "", patterns[PATTERN_CROSS].damage);
    text_add(text, "Phase 2 calls %d Wanderers; ", rules->warden_calls);
    add_steadfastness(text, rules);
}

static void describe_matron(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct pattern_rules *const patterns = rules->patterns;

    (void)elite;
    add_rhythm(text, &rules->enemies[ENEMY_MATRON], 1);
    text_add(text, "Spit: a square on you, %d out each way, for %d. ", patterns[PATTERN_SPIT].size,
             patterns[PATTERN_SPIT].damage);
    text_add(text, "Web: your diagonals, %d out, for %d. ", patterns[PATTERN_WEB].size,
             patterns[PATTERN_WEB].damage);
    text_add(text, "Leap: a cross on you, %d out, for %d. ", patterns[PATTERN_LEAP].size,
             patterns[PATTERN_LEAP].damage);
    add_ring(text, rules);
    text_add(text, "Each attack also lays %d eggs round you, which hatch Mites; ",
             patterns[PATTERN_BROOD].size);
    add_steadfastness(text, rules);
}

static void describe_mason(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct pattern_rules *const patterns = rules->patterns;

    (void)elite;
    add_rhythm(text, &rules->enemies[ENEMY_MASON], 1);
    text_add(text, "Wall: a line through you, %d out, for %d. ", patterns[PATTERN_WALL].size,
             patterns[PATTERN_WALL].damage);
    text_add(text,
             "Pit: a cross on you, %d out, for %d. Their free tiles stay as walls and gaps for a "
             "while. ",
             patterns[PATTERN_PIT].size, patterns[PATTERN_PIT].damage);
    text_add(text, "Tremor: every other tile, %d out from you, for %d. ",
             patterns[PATTERN_TREMOR].size, patterns[PATTERN_TREMOR].damage);
    add_ring(text, rules);
    text_add(text, "Each new phase calls %d Knight%s; ", rules->mason_calls,
             words_plural((uint64_t)rules->mason_calls));
    add_steadfastness(text, rules);
}

/* clang-format off */
const struct enemy_row boss_rows[ENEMY_KIND_COUNT] = {
    [ENEMY_WARDEN] = {
        .article = "the ", .name = "Warden", .idles = "hunts", .attacks = "strikes",
        .hits = " strikes you", .kills = "struck down", .describe = describe_warden,
        .introduction = "the Warden strikes in patterns", .new_phase = "the pillars stir",
        .tips = {{8, INTENT_RESTING, "The Warden rests: charge now, and slam as it comes"}},
        .look = {
            .ascii = '&', .glyph = u'Ω', .style = STYLE_BLOCK, .glow = {26, 30, INK_OWN},
            .colour = {.standard     = {0xe06cff, 207, 13, 7, 1},
                       .colour_blind = {0xf0641e, 202,  9, 7, 1}},
            .sprite = {
                "..g..gg..g.. .g..gg..g. g.gggg.g g.gg.g g..g",
                "..gg.gg.gg.. .gg.gg.gg. gggggggg gggggg gggg",
                "..gggggggg.. .gggrrggg. +oooooo+ o#oo#o oooo",
                "..gggrrggg.. .+ooooooo. o#*oo*#o oooooo -ee-",
                ".++oooooooo. .#*oooo*#. oooooooo -*##*-",
                ".o#*oooo*#o. .##oooo##. so*##*os ------",
                ".o##oooo##o. soooooooos s-oooo-s",
                "soooooooooos so*#**#*os .--..--.",
                "ssoo####ooss .-oooooo-.",
                "s-o*#**#*o-s .--....--.",
                "..-oooooo-..",
                "..--....--..",
            },
        },
    },
    [ENEMY_MATRON] = {
        .article = "the ", .name = "Matron", .idles = "hunts", .attacks = "strikes",
        .hits = " strikes you", .kills = "crushed", .describe = describe_matron,
        .introduction = "the Matron fills the room with brood", .new_phase = "the pillars stir",
        .tips = {{26, INTENT_MARKING, "Stand on an egg to smash it; the Matron's own blows kill Mites"}},
        .look = {
            .ascii = 'Z', .glyph = u'Φ', .style = STYLE_BLOCK, .glow = {26, 30, INK_OWN},
            .colour = {.standard     = {0xff6f9c, 205, 13, 7, 1},
                       .colour_blind = {0xf0a8c8, 218, 13, 7, 1}},
            .sprite = {
                ".+........o. .......... +..++..+ +.++.+ +..+",
                "..+.++oo.o.. .+.++oo.o. .+oooo+. .oooo. oeeo",
                "..+ooooooo.. .oooooooo. .o#oo#o. o#oo#o oooo",
                "..oooooooo.. .o#*oo*#o. +oo**oo+ +o**o+ -++-",
                "..o#*oo*#o.. +o##oo##oo oooooooo oo++oo",
                "+.o##oo##o.o .oo*##*oo. o+o++o+o -.--.-",
                ".+oo*##*ooo. +ooooooooo o-oooo-o",
                "+ooooooooooo oo+ooooooo -.-..-.-",
                "oo++o+oooooo o-oooooo-o",
                "o-o+oooooo-o -.-....-.-",
                "o.-oooooo-.o",
                "-..-....-..-",
            },
        },
    },
    [ENEMY_MASON] = {
        .article = "the ", .name = "Mason", .idles = "hunts", .attacks = "strikes",
        .hits = " strikes you", .kills = "buried", .describe = describe_mason,
        .introduction = "the Mason moves its walls and gaps", .new_phase = "help is coming",
        .tips = {{27, INTENT_MARKING, "The Mason's marks turn to walls and gaps: keep a way to it"}},
        .look = {
            .ascii = 'T', .glyph = u'π', .style = STYLE_BLOCK, .glow = {26, 30, INK_OWN},
            .colour = {.standard     = {0xd8b078, 180, 11, 3, 1},
                       .colour_blind = {0xe69f00, 178, 11, 3, 1}},
            .sprite = {
                "...ssssss... ..ssssss.. ..ssss.. ssssss ssss",
                "..ssssssss.. .ssssssss. .ssssss. .o--o. oeeo",
                "..ssssssss.. .ssssssss. .o#oo#o. o#oo#o +oo+",
                ".ssssssssss. .o#*oo*#o. +oooooo+ +oooo+ -..-",
                "..o#*oo*#o.. .oooooooo. ++o--o++ ++--++",
                "..oooooooo.. +oo----ooo s-oooo-s --..--",
                "++oo----oooo +++ooooooo s-o--o-s",
                "++++oooooooo s-o-oo-o-s .--..--.",
                "++o-oooo-ooo s-oooooo-s",
                "ss-o-oo-o-ss .---..---.",
                "ss-oooooo-ss",
                "..---..---..",
            },
        },
    },
};
/* clang-format on */

const struct pattern_row pattern_rows[PATTERN_COUNT] = {
    [PATTERN_RING] = {"ring of claws", MARK_CLAW, "spreads a ring of claws"},
    [PATTERN_RUSH] = {"wide rush", MARK_RUSH, "gathers for a wide rush"},
    [PATTERN_FAN] = {"fan of bolts", MARK_BOLT, "draws a fan of bolts"},
    [PATTERN_CROSS] = {"cross of lasers", MARK_LASER,
                       "traces a cross of lasers: leaving it takes two moves"},
    [PATTERN_BROOD] = {"brood", MARK_HATCH, "lays eggs"},
    [PATTERN_SPIT] = {"spit", MARK_BURST, "rears to spit"},
    [PATTERN_WEB] = {"great web", MARK_WEB, "spins a great web"},
    [PATTERN_LEAP] = {"leap", MARK_POUNCE, "crouches to leap"},
    [PATTERN_WALL] = {"wall", MARK_WALL, "lays out a wall"},
    [PATTERN_PIT] = {"pit", MARK_PIT, "undermines the floor"},
    [PATTERN_TREMOR] = {"tremor", MARK_TREMOR, "shakes every other tile"},
};
