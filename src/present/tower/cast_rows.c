/* The enemies that only casts bring, and what they hatch and throw. */
#include "present/tower/rows.h"

#include "present/presenter.h"

static void describe_bomber(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct enemy_rules *const numbers = &rules->enemies[ENEMY_BOMBER];

    text_add(text,
             "Keeps %d or %d tiles away, and lobs a bomb to your feet. Then it rests %d, and moves "
             "for %d.",
             numbers->reach - 1, numbers->reach, numbers->rest, numbers->pause);
    if (elite)
        text_add(text, " Elite: a second bomb lands behind you.");
}

static void describe_knight(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct enemy_rules *const numbers = &rules->enemies[ENEMY_KNIGHT];

    text_add(text,
             "Steps and turns, then pauses %d. Its shield stops light attacks from the front. In "
             "line with you it marks %d tiles, and thrusts ",
             numbers->pause, numbers->reach);
    add_warning_time(text, numbers);
    text_add(text, " for %d, then rests %d.", numbers->damage, numbers->rest);
    if (elite)
        text_add(text, " Elite: its lance is a tile longer.");
}

static void describe_angler(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct enemy_rules *const numbers = &rules->enemies[ENEMY_ANGLER];

    text_add(text, "Lines up on your row or column, marks %d tiles, and casts ", numbers->reach);
    add_warning_time(text, numbers);
    text_add(text, " for %d to all on them", numbers->damage);
    if (numbers->rest > 0)
        text_add(text, ", then rests %d", numbers->rest);
    text_add(text, ". It drags in the first: you lose your charge, and an enemy falls into any gap "
                   "on the way.");
    if (elite)
        text_add(text, " Elite: it also uses up your dash.");
}

static void describe_caller(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct enemy_rules *const numbers = &rules->enemies[ENEMY_CALLER];

    text_add(text, "Marks a tile near you, where a Mite hatches ");
    add_warning_time(text, numbers);
    text_add(text, " unless someone stands there. Then for %d turn%s it backs off, to %d tiles.",
             numbers->pause, words_plural((uint64_t)numbers->pause), numbers->reach);
    if (elite)
        text_add(text, " Elite: its Mites are elites.");
}

static void describe_acolyte(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct enemy_rules *const numbers = &rules->enemies[ENEMY_ACOLYTE];

    text_add(text,
             "Hides behind the enemy nearest you, pausing %d after each step. From up to %d tiles "
             "it wards that one from all damage, but not from a push. A wall, a stun or you in the "
             "way breaks the link.",
             numbers->pause, numbers->reach);
    if (elite)
        text_add(text, " Elite: it wards two.");
}

static void describe_weaver(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct enemy_rules *const numbers = &rules->enemies[ENEMY_WEAVER];

    text_add(text, "Within %d tiles it marks your tile and its diagonals, stings them ",
             numbers->reach);
    add_warning_time(text, numbers);
    text_add(text, " for %d, and leaves webs there. Then it circles you for %d turn%s.",
             numbers->damage, numbers->pause, words_plural((uint64_t)numbers->pause));
    if (elite)
        text_add(text, " Elite: its web is twice as wide.");
}

static void describe_pouncer(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct enemy_rules *const numbers = &rules->enemies[ENEMY_POUNCER];

    text_add(
        text,
        "Hops over gaps. Within %d tiles it marks a cross on you, through any cover, lands on it ",
        numbers->reach);
    add_warning_time(text, numbers);
    text_add(text, " for %d, then rests %d.", numbers->damage, numbers->rest);
    if (elite)
        text_add(text, " Elite: the arms of its cross are twice as long.");
}

static void describe_ooze(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct enemy_rules *const numbers = &rules->enemies[ENEMY_OOZE];

    text_add(text,
             "Creeps, pausing %d after each step. Next to you it marks your tile, flows into it ",
             numbers->pause);
    add_warning_time(text, numbers);
    text_add(text,
             " for %d, then rests %d. A light attack splits it in two, each with half the HP that "
             "is left, rounded up.",
             numbers->damage, numbers->rest);
    if (elite)
        text_add(text, " Elite: it never pauses.");
}

static void describe_mite(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct enemy_rules *const numbers = &rules->enemies[ENEMY_MITE];

    text_add(text, "Hunts and claws as a Wanderer does, ");
    add_warning_time(text, numbers);
    text_add(text, " for %d, then rests %d. It leaves when the room's own enemies are dead.",
             numbers->damage, numbers->rest);
    if (elite)
        text_add(text, " Elite: it takes two steps from afar.");
}

static void describe_bomb(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct enemy_rules *const numbers = &rules->enemies[ENEMY_BOMB];

    (void)elite;
    text_add(text, "Marks its 8 neighbours, and bursts ");
    add_warning_time(text, numbers);
    text_add(text,
             " for %d to all on them. Nothing hurts or stops it, but it can be moved, and a light "
             "attack kicks it %d tiles.",
             numbers->damage, BOMB_KICK_TILES);
}

/* clang-format off */
const struct enemy_row cast_rows[ENEMY_KIND_COUNT] = {
    [ENEMY_BOMBER] = {
        .article = "a ", .name = "Bomber", .elite_name = "elite Bomber",
        .idles = "stalks", .attacks = "lobs", .warns = "lobs a bomb",
        .hits = " hits you", .kills = "bombed", .describe = describe_bomber,
        .tips = {{16, INTENT_HUNTING, "The Bomber lobs bombs from a few tiles off"}},
        .look = {
            .ascii = 'r', .glyph = 'r', .style = STYLE_BLOCK,
            .colour = {.standard     = {0xd9a066, 179,  3, 3, 1},
                       .colour_blind = {0xd9a066, 179,  3, 3, 1}},
            .sprite = {
                "...gg. .g..",
                ".oooo. oeeo",
                "o#oo#o oooo",
                "oooooo -..-",
                "-oooo-",
                ".-..-.",
            },
            .fine = {
                ".....gg...",
                "..oooooo..",
                "oo##oo##oo",
                ".oooooooo.",
                "..--..--..",
            },
        },
    },
    [ENEMY_KNIGHT] = {
        .article = "a ", .name = "Knight", .elite_name = "elite Knight",
        .idles = "advances", .attacks = "thrusts", .warns = "levels its lance",
        .hits = " runs you through", .kills = "run through", .describe = describe_knight,
        .tips = {{17, INTENT_HUNTING, "A Knight's shield stops light attacks: flank it, or slam"}},
        .look = {
            .ascii = 'k', .glyph = 'k', .style = STYLE_BLOCK,
            .colour = {.standard     = {0x8fb4e8, 110,  7, 6, 1},
                       .colour_blind = {0x8fb4e8, 110,  7, 6, 1}},
            .sprite = {
                "..rr.. .rr.",
                ".+ooo. oeeo",
                ".####. s++s",
                "soooos s--.",
                "s+oo+s",
                ".-..-.",
            },
            .fine = {
                "....rrr...",
                "..oooooo..",
                "..######..",
                "ssooooooss",
                "ss--..--ss",
            },
        },
    },
    [ENEMY_ANGLER] = {
        .article = "an ", .name = "Angler", .elite_name = "elite Angler",
        .idles = "lines up", .attacks = "casts", .warns = "casts its line",
        .hits = " hooks you", .kills = "hooked", .describe = describe_angler,
        .tips = {{18, INTENT_MARKING, "The Angler drags in the first thing on its line, friend or foe"}},
        .look = {
            .ascii = 'g', .glyph = 'g', .style = STYLE_BLOCK,
            .colour = {.standard     = {0x7fb0a0, 108,  6, 6, 1},
                       .colour_blind = {0x56b4e9,  74,  6, 6, 1}},
            .sprite = {
                "..++.g .++g",
                ".+...g oeeo",
                "o#oo#o o**o",
                "oooooo -..-",
                "o*##*o",
                ".----.",
            },
            .fine = {
                "...++++.gg",
                ".oooooo...",
                "oo##oo##oo",
                "oo**##**oo",
                ".--------.",
            },
        },
    },
    [ENEMY_CALLER] = {
        .article = "a ", .name = "Caller", .elite_name = "elite Caller",
        .idles = "flees", .attacks = "calls", .warns = "calls a Mite",
        .hits = " hits you", .kills = "struck", .describe = describe_caller,
        .tips = {{19, INTENT_MARKING, "Stand on the Caller's mark, and no Mite hatches there"}},
        .look = {
            .ascii = 'l', .glyph = 'l', .style = STYLE_BLOCK,
            .colour = {.standard     = {0xff8fc8, 212, 13, 7, 1},
                       .colour_blind = {0xf0a8c8, 218, 13, 7, 1}},
            .sprite = {
                "+....+ +..+",
                ".+oo+. oeeo",
                ".#oo#. o##o",
                ".o##o. .--.",
                ".o##o.",
                "..--..",
            },
            .fine = {
                "++......++",
                ".++oooo++.",
                ".o##oo##o.",
                "..oo##oo..",
                "...----...",
            },
        },
    },
    [ENEMY_ACOLYTE] = {
        .article = "an ", .name = "Acolyte", .elite_name = "elite Acolyte",
        .idles = "wards", .attacks = "wards", .warns = "weaves a ward",
        .hits = " hits you", .kills = "struck", .describe = describe_acolyte,
        .tips = {{20, INTENT_HUNTING, "An Acolyte's ally takes no harm: kill it, or stand in the link"}},
        .look = {
            .ascii = 'y', .glyph = 'y', .style = STYLE_BLOCK,
            .colour = {.standard     = {0xfff2b0, 229, 11, 7, 1},
                       .colour_blind = {0xfff2b0, 229, 11, 7, 1}},
            .sprite = {
                ".gggg. gggg",
                "..oo.. .ee.",
                ".#oo#. .oo.",
                ".oooo. -oo-",
                "+o++o+",
                "-oooo-",
            },
            .fine = {
                "..gggggg..",
                "...oooo...",
                ".o##oo##o.",
                "..oooooo..",
                "--oooooo--",
            },
        },
    },
    [ENEMY_WEAVER] = {
        .article = "a ", .name = "Weaver", .elite_name = "elite Weaver",
        .idles = "circles", .attacks = "spins", .warns = "spins a web",
        .hits = "'s web stings you", .kills = "stung", .describe = describe_weaver,
        .tips = {{21, INTENT_MARKING, "A web stops a dash. Walk out of it, and it tears"}},
        .look = {
            .ascii = 'e', .glyph = 'e', .style = STYLE_BLOCK,
            .colour = {.standard     = {0x8a96ff, 105, 13, 7, 1},
                       .colour_blind = {0x8a96ff, 105, 13, 7, 1}},
            .sprite = {
                "o....o o..o",
                ".o++o. .ee.",
                "o#oo#o oooo",
                ".oooo. -..-",
                "o.--.o",
                "-....-",
            },
            .fine = {
                "o........o",
                ".o.oooo.o.",
                "..##oo##..",
                ".o.oooo.o.",
                "o........o",
            },
        },
    },
    [ENEMY_POUNCER] = {
        .article = "a ", .name = "Pouncer", .elite_name = "elite Pouncer",
        .idles = "prowls", .attacks = "lands", .warns = "crouches to leap",
        .hits = " lands on you", .kills = "mauled", .describe = describe_pouncer,
        .tips = {{22, INTENT_MARKING, "Wait at a corner of the cross, and slam the Pouncer as it lands"}},
        .look = {
            .ascii = 'p', .glyph = 'p', .style = STYLE_BLOCK,
            .colour = {.standard     = {0xff9c78, 216, 11, 3, 1},
                       .colour_blind = {0xe69f00, 178, 11, 3, 1}},
            .sprite = {
                "o....o o..o",
                "oo..oo oeeo",
                "o#oo#o .oo.",
                ".o++o. +..+",
                "+o--o+",
                "+....+",
            },
            .fine = {
                "oo......oo",
                "oooo..oooo",
                "oo##oo##oo",
                ".ooo++ooo.",
                "++......++",
            },
        },
    },
    [ENEMY_OOZE] = {
        .article = "an ", .name = "Ooze", .elite_name = "elite Ooze",
        .idles = "creeps", .attacks = "engulfs", .warns = "swells", .warns_often = true,
        .hits = " engulfs you", .kills = "engulfed", .describe = describe_ooze,
        .tips = {{23, INTENT_HUNTING, "A light attack splits an Ooze: slam it whole"}},
        .look = {
            .ascii = 'o', .glyph = 'o', .style = STYLE_BLOCK,
            .colour = {.standard     = {0xc4d648, 148, 10, 2, 1},
                       .colour_blind = {0x4cc9a0,  79, 10, 2, 1}},
            .sprite = {
                "...... ....",
                "..+o.. .+o.",
                ".#oo#. oeeo",
                "+ooooo ----",
                "oooooo",
                "-o--o-",
            },
            .fine = {
                "..........",
                "...+ooo...",
                ".o##oo##o.",
                "oooooooooo",
                "--oo--oo--",
            },
        },
    },
    [ENEMY_MITE] = {
        .article = "a ", .name = "Mite", .elite_name = "elite Mite",
        .idles = "hunts", .attacks = "nips", .warns = "bares its teeth", .warns_often = true,
        .hits = " nips you", .kills = "nipped", .describe = describe_mite,
        .tips = {{24, INTENT_HUNTING, "Mites leave when the room's own enemies are dead"}},
        .look = {
            .ascii = 'm', .glyph = 'm', .style = STYLE_BLOCK,
            .colour = {.standard     = {0xe8a0a0, 181, 7, 7, 1},
                       .colour_blind = {0xd8b8a0, 181,  7, 7, 1}},
            .sprite = {
                "...... ....",
                ".o..o. .ee.",
                ".#oo#. .oo.",
                ".oooo. -..-",
                "-.--.-",
                "......",
            },
            .fine = {
                "..........",
                "..o....o..",
                "..o#oo#o..",
                "..oooooo..",
                ".-..--..-.",
            },
        },
    },
    [ENEMY_BOMB] = {
        .article = "a ", .name = "bomb", .elite_name = "bomb",
        .idles = "fizzes", .attacks = "bursts", .warns = "fizzes",
        .hits = " bursts on you", .kills = "blown up", .describe = describe_bomb,
        .tips = {{25, INTENT_MARKING, "Move into a bomb to kick it away, mark and all"}},
        .look = {
            .ascii = 'q', .glyph = 'q', .style = STYLE_BLOCK,
            .colour = {.standard     = {0xffe14a, 221, 11, 3, 1},
                       .colour_blind = {0xffe14a, 221, 11, 3, 1}},
            .sprite = {
                "...*r. ..*r",
                "...s.. .ss.",
                ".+ooo. +ooo",
                "o+oooo .--.",
                "ooooo-",
                ".o---.",
            },
            .fine = {
                "......**..",
                "....ss....",
                "..oooooo..",
                ".o++ooooo.",
                "..oooooo..",
            },
        },
    },
};
/* clang-format on */
