#include "present/crypt/rows.h"

#include <inttypes.h>
#include <string.h>

#include "engine/array.h"

static void describe_common_wraith(struct text *text, const struct crypt_rules *rules)
{
    text_add(text,
             "One strike defeats it. Beside you, it claws for 1 HP. Within %u tiles it chases, "
             "along the longer axis first, and across on a tie.",
             rules->chase_distance);
}

static void describe_gate(struct text *text, const struct crypt *crypt)
{
    text_add(text, "The golden gate to floor %" PRIu32 ". No wraith acts as you enter it.",
             crypt->floor + 1);
}

static void describe_gold(struct text *text, const struct crypt *crypt)
{
    text_add(text, "%u gold.", crypt->rules->gold_per_pile);
}

static void describe_potion(struct text *text, const struct crypt *crypt)
{
    (void)crypt;
    text_add(text, "A potion. It restores 1 HP, and is used up even at full health.");
}

/* clang-format off */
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
            .ascii = 'w', .glyph = 'w', .pair = u"--", .style = STYLE_CROWD,
            .colour = {.standard      = {0xa286d9, 140, 13, 5, 1},
                       .high_contrast = {0xc9a5ff, 183, 13, 5, 1},
                       .colour_blind  = {0x9a8a94, 245, 13, 5, 1}},
            .sprite = {
                "...... .oo.",
                ".oooo. occo",
                "oooooo -oo-",
                "##oo## ....",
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
};

static const struct feature_row features[] = {
    {"gate", describe_gate, &(const struct look){
        .ascii = '>', .glyph = u'∩', .pair = u"▗▖", .style = STYLE_BLOCK,
        .colour.ink = INK_GOLD, .glow = {42, 46, INK_OWN},
        .sprite = {
            "-++++- ++++",
            "+oooo+ o##o",
            "oo##oo o##o",
            "o####o o##o",
            "o####o",
            "-####-",
        },
        .fine = {
            ".++++++++. .++++++. ++++++",
            "ooo####ooo oo####oo oo##oo",
            "oo######oo oo####oo oo##oo",
            "oo######oo oo####oo",
            "oo######oo",
        },
    }},
    {"gold", describe_gold, &gold_look},
    {"potion", describe_potion, &potion_look},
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

const struct feature_row *feature_row(const char *key)
{
    for (size_t i = 0; i < COUNT_OF(features); i++) {
        if (strcmp(features[i].key, key) == 0)
            return &features[i];
    }
    return NULL;
}
