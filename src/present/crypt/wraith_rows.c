#include "present/crypt/rows.h"

#include <inttypes.h>

#include "engine/array.h"
#include "engine/crypt/wraiths/wraiths.h"

static void describe_common_wraith(struct text *text, const struct crypt_rules *rules)
{
    text_add(text,
             "One strike defeats it. Beside you, it claws for 1 HP. Within %u tiles it chases, "
             "along the longer axis first, and across on a tie.",
             rules->chase_distance);
}

static void describe_laggard(struct text *text, const struct crypt_rules *rules)
{
    (void)rules;
    text_add(text, "It acts as a wraith does, but only on every second turn. While its eyes are "
                   "shut it will neither move nor claw.");
}

static void describe_gazer(struct text *text, const struct crypt_rules *rules)
{
    (void)rules;
    text_add(text,
             "It never moves. Each turn it claws the %d tiles that it faces, up to a wall, and "
             "then turns a quarter clockwise. Its other sides are safe.",
             GAZE_TILES);
}

static void describe_mimic(struct text *text, const struct crypt_rules *rules)
{
    text_add(text,
             "Beside you, it claws. Otherwise, within %u tiles, it steps the opposite way to your "
             "step. It stays if it is blocked, or if you stay.",
             rules->chase_distance);
}

static void describe_leaper(struct text *text, const struct crypt_rules *rules)
{
    (void)rules;
    text_add(text,
             "It chases as a wraith does, but takes two steps when it is more than %d away. It "
             "never claws on a turn in which it moves.",
             LEAP_BEYOND);
}

static void describe_brood(struct text *text, const struct crypt_rules *rules)
{
    (void)rules;
    text_add(text, "It acts as a wraith does. When struck, it leaves a wraith on the tile behind "
                   "it, unless that tile is blocked. The new one sits out that turn.");
}

static void describe_thief(struct text *text, const struct crypt_rules *rules)
{
    text_add(text,
             "Beside you, it claws. Otherwise, within %u tiles of you, it runs for the nearest "
             "gold. Once it can get no nearer, it hunts you. A strike wins its purse.",
             rules->chase_distance);
}

static void add_laggard_state(struct text *text, const struct crypt *crypt,
                              const struct wraith *wraith)
{
    (void)crypt;
    text_add(text, "%s", laggard_is_resting(wraith) ? "rests next" : "acts next");
}

static void add_gazer_state(struct text *text, const struct crypt *crypt,
                            const struct wraith *wraith)
{
    (void)crypt;
    text_add(text, "facing %s", action_name(action_step(gazer_facing(wraith))));
}

static void add_thief_state(struct text *text, const struct crypt *crypt,
                            const struct wraith *wraith)
{
    text_add(text, "%s, with %" PRIu32 " gold", thief_is_hunting(wraith) ? "hunting" : "stealing",
             thief_purse(crypt, wraith));
}

static bool is_sneaking(const struct wraith *wraith)
{
    return !thief_is_hunting(wraith);
}

/* Every wraith is purple, so its shape and its letter tell the kind. */
/* clang-format off */
#define PURPLE(direct, of_256, bright, bright_of_256) \
    {.standard      = {direct, of_256,        13, 5, 1}, \
     .high_contrast = {bright, bright_of_256, 13, 5, 1}, \
     .colour_blind  = {0xf0641e, 202,          9, 5, 1}}
#define LAGGARD_PURPLE PURPLE(0xb48cff, 141, 0xd7afff, 183)
#define GAZER_PURPLE PURPLE(0xff7ae0, 212, 0xff87d7, 212)
#define MIMIC_PURPLE PURPLE(0xe0a0ff, 183, 0xffafff, 219)
#define LEAPER_PURPLE PURPLE(0xf060ff, 207, 0xff5fff, 207)
#define BROOD_PURPLE PURPLE(0xe060c0, 170, 0xff87ff, 213)
#define THIEF_PURPLE PURPLE(0xc080ff, 177, 0xd787ff, 177)
#define CALM_PURPLE \
    {.standard      = {0xa286d9, 140, 13, 5, 1}, \
     .high_contrast = {0xc9a5ff, 183, 13, 5, 1}, \
     .colour_blind  = {0x9a8a94, 245, 13, 5, 1}}

static const struct wraith_row wraiths[] = {
    {
        .subject = SUBJECT_WRAITH, .name = "wraith", .describe = describe_common_wraith,
        .chasing = {
            .ascii = 'W', .glyph = 'W', .pair = u"••", .style = STYLE_CROWD,
            .colour = {.standard      = {0xcb5cf5, 171, 13, 5, 1},
                       .high_contrast = {0xff70ff, 207, 13, 5, 1},
                       .colour_blind  = {0xf0641e, 202,  9, 5, 1}},
            .sprite = {
                ".++oo. .oo.",
                "+ooooo oeeo",
                "o#oo#o oooo",
                "oooooo -..-",
                "-oooo-",
                "-.--.-",
            },
            .fine = {
                "..++oooo.. ..oooo.. .oooo.",
                ".oooooooo. .o#oo#o. o#oo#o",
                ".o##oo##o. .oooooo. oooooo",
                ".oooooooo. .o.oo.o.",
                ".oo.oo.oo.",
            },
        },
        .calm = {
            .ascii = 'w', .glyph = 'w', .pair = u"--", .style = STYLE_CROWD, .colour = CALM_PURPLE,
            .sprite = {
                "...... .oo.",
                ".oooo. occo",
                "oooooo -oo-",
                "o-oo-o ....",
                "oooooo",
                ".-..-.",
            },
            .fine = {
                ".......... ........ .oooo.",
                "..oooooo.. ..oooo.. o-oo-o",
                ".o--oo--o. .o-oo-o. oooooo",
                ".oooooooo. .oooooo.",
                ".oo.oo.oo.",
            },
        },
    },
    {
        .subject = SUBJECT_LAGGARD, .name = "laggard", .describe = describe_laggard,
        .add_state = add_laggard_state, .is_idle = laggard_is_resting, .idle_name = "resting laggard",
        .introduction = "A laggard acts only every second turn: with its eyes shut, it rests",
        .chasing = {
            .ascii = 'L', .glyph = 'L', .pair = u"L•", .style = STYLE_CROWD, .colour = LAGGARD_PURPLE,
            .sprite = {
                "...... ....",
                "...... .++.",
                ".++oo. oeeo",
                "o#oo#o ----",
                "oooooo",
                "------",
            },
            .fine = {
                ".......... ........ ......",
                ".......... ..oooo.. .#oo#.",
                "..oooooo.. .o#oo#o. oooooo",
                ".o##oo##o. oooooooo",
                "oooooooooo",
            },
        },
        .calm = {
            .ascii = 'l', .glyph = 'l', .pair = u"l-", .style = STYLE_CROWD, .colour = CALM_PURPLE,
            .sprite = {
                "...... ....",
                "...... ....",
                "...... occo",
                ".oooo. oooo",
                "o-oo-o",
                "oooooo",
            },
            .fine = {
                ".......... ........ ......",
                ".......... ..oooo.. .-oo-.",
                "..oooooo.. .o-oo-o. oooooo",
                ".o--oo--o. oooooooo",
                "oooooooooo",
            },
        },
    },
    {
        .subject = SUBJECT_GAZER, .name = "gazer", .describe = describe_gazer,
        .add_state = add_gazer_state,
        .introduction = "A gazer never moves: it claws along its arrows, then turns clockwise",
        .chasing = {
            .ascii = 'G', .glyph = 'G', .pair = u"G•", .style = STYLE_CROWD, .colour = GAZER_PURPLE,
            .sprite = {
                ".+ooo. .oo.",
                "o****o o**o",
                "o*##*o o*#o",
                "o*##*o .oo.",
                "o****o",
                ".-oo-.",
            },
            .fine = {
                "..oooooo.. ..oooo.. .oooo.",
                "oo******oo oo****oo o*##*o",
                "oo**##**oo oo*##*oo .oooo.",
                "oo******oo ..oooo..",
                "..oooooo..",
            },
        },
    },
    {
        .subject = SUBJECT_MIMIC, .name = "mimic", .describe = describe_mimic,
        .introduction = "A mimic steps the opposite way to you: steer it into your strike",
        .chasing = {
            .ascii = 'M', .glyph = 'M', .pair = u"M•", .style = STYLE_CROWD, .colour = MIMIC_PURPLE,
            .sprite = {
                ".+o--. .o-.",
                "+oo--- oe*-",
                "o#o-*- oo--",
                "ooo--- o..-",
                "ooo---",
                "o.o-.-",
            },
            .fine = {
                "oo......-- oo....-- oo..--",
                "oooo..---- o#oo--#- o#o-#-",
                "o##oo--##- oooo---- oo..--",
                "ooooo----- oo....--",
                "oo......--",
            },
        },
        .calm = {
            .ascii = 'm', .glyph = 'm', .pair = u"m-", .style = STYLE_CROWD, .colour = CALM_PURPLE,
            .sprite = {
                "...... .o-.",
                ".oo--. occ-",
                "ooo--- oo--",
                "##o-** o..-",
                "ooo---",
                ".o..-.",
            },
            .fine = {
                ".......... ........ ......",
                "oooo..---- oooo---- ooo---",
                "o--oo--oo- o-oo--o- oo..--",
                "ooooo----- oo....--",
                "oo......--",
            },
        },
    },
    {
        .subject = SUBJECT_LEAPER, .name = "leaper", .describe = describe_leaper,
        .introduction = "A leaper takes two steps a turn until it is close: count again",
        .chasing = {
            .ascii = 'P', .glyph = 'P', .pair = u"P•", .style = STYLE_CROWD, .colour = LEAPER_PURPLE,
            .sprite = {
                "+....+ +..+",
                "o....o +oo+",
                ".+ooo. oeeo",
                "o#oo#o -..-",
                ".oooo.",
                "--..--",
            },
            .fine = {
                "oo......oo o......o oo..oo",
                "..oooooo.. .oooooo. o#oo#o",
                ".o##oo##o. .o#oo#o. .oooo.",
                "..oooooo.. oo....oo",
                "oo......oo",
            },
        },
        .calm = {
            .ascii = 'p', .glyph = 'p', .pair = u"p-", .style = STYLE_CROWD, .colour = CALM_PURPLE,
            .sprite = {
                "...... +..+",
                "+....+ .oo.",
                ".oooo. occo",
                "o-oo-o ....",
                ".oooo.",
                ".-..-.",
            },
            .fine = {
                ".......... ........ oo..oo",
                "oo......oo o......o o-oo-o",
                ".oooooooo. .o-oo-o. .oooo.",
                ".o--oo--o. oo....oo",
                "oo......oo",
            },
        },
    },
    {
        .subject = SUBJECT_BROOD, .name = "brood", .describe = describe_brood,
        .introduction = "A struck brood leaves a wraith behind it: strike it against a wall",
        .chasing = {
            .ascii = 'B', .glyph = 'B', .pair = u"B•", .style = STYLE_CROWD, .colour = BROOD_PURPLE,
            .sprite = {
                "++oooo ++oo",
                "o#oo#o oeeo",
                "oooooo o**o",
                "o*oo*o -**-",
                "oo**oo",
                "-oooo-",
            },
            .fine = {
                "oooooooooo oooooooo oooooo",
                "oo##oo##oo oo#oo#oo o#oo#o",
                "oooooooooo oooooooo o****o",
                "oo**oo**oo o**oo**o",
                ".oooooooo.",
            },
        },
        .calm = {
            .ascii = 'b', .glyph = 'b', .pair = u"b-", .style = STYLE_CROWD, .colour = CALM_PURPLE,
            .sprite = {
                "...... oooo",
                ".oooo. occo",
                "o-oo-o o++o",
                "oooooo ....",
                "o+oo+o",
                "-o++o-",
            },
            .fine = {
                ".oooooooo. oooooooo oooooo",
                "oo--oo--oo oo-oo-oo o-oo-o",
                "oooooooooo oooooooo o++++o",
                "oo++oo++oo o++oo++o",
                ".oooooooo.",
            },
        },
    },
    {
        .subject = SUBJECT_THIEF, .name = "thief", .describe = describe_thief,
        .add_state = add_thief_state, .is_idle = is_sneaking, .idle_name = "thief after gold",
        .introduction = "A thief runs for the gold, and then for you: strike it to win its purse",
        .chasing = {
            .ascii = 'T', .glyph = 'T', .pair = u"T$", .style = STYLE_CROWD, .colour = THIEF_PURPLE,
            .sprite = {
                ".++o.. .oo.",
                "+oooo. oeeo",
                "#*##*# oogg",
                "oooogg -.gg",
                "-oo-gg",
                "-.-...",
            },
            .fine = {
                "..oooo.... .oooo... .oooo.",
                ".oooooo... o#oo#o.. o#oo#o",
                "o##oo##o.. oooogggg oooogg",
                "oooooogggg o..ogggg",
                "oo..oogggg",
            },
        },
        .calm = {
            .ascii = 't', .glyph = 't', .pair = u"t$", .style = STYLE_CROWD, .colour = CALM_PURPLE,
            .sprite = {
                "...... .oo.",
                ".ooo.. oeeo",
                "#*##*# oogg",
                "oooogg ..gg",
                "oooogg",
                ".-.-..",
            },
            .fine = {
                ".......... ........ .oo...",
                "..oooo.... .oooo... o#o#gg",
                "o##oo##o.. o#oo#ogg oooogg",
                "oooooogggg oooooogg",
                "oo..oogggg",
            },
        },
    },
};
/* clang-format on */

const struct wraith_row *wraith_row(enum subject subject)
{
    for (size_t i = 0; i < COUNT_OF(wraiths); i++) {
        if (wraiths[i].subject == subject)
            return &wraiths[i];
    }
    return NULL;
}
