#include "present/crypt/rows.h"

#include <string.h>

#include "engine/array.h"
#include "engine/crypt/terrains/terrains.h"

static void describe_gate(struct text *text, const struct crypt_rules *rules)
{
    (void)rules;
    text_add(text, "The golden gate to the next floor. No wraith acts as you enter it.");
}

static void describe_gold(struct text *text, const struct crypt_rules *rules)
{
    text_add(text, "%u gold.", rules->gold_per_pile);
}

static void describe_potion(struct text *text, const struct crypt_rules *rules)
{
    (void)rules;
    text_add(text, "A potion. It restores 1 HP, and is used up even at full health.");
}

static void describe_shrine(struct text *text, const struct crypt_rules *rules)
{
    text_add(text,
             "A shrine. Step on it hurt, and it takes %u gold to restore 1 HP, once. At full "
             "health, or with less gold, nothing happens.",
             rules->shrine_price);
}

void crypt_describe_wait(struct text *text, const struct crypt_rules *rules)
{
    text_add(text,
             "From floor %u you can pay to stand still for a turn, so that a wraith closes the gap "
             "for you. A run's first wait costs %u gold, and each costs %u more than the last.",
             rules->bands[0].first_floor, rules->wait_price, rules->wait_price);
}

static void describe_bones(struct text *text, const struct crypt_rules *rules)
{
    (void)rules;
    text_add(text, "Bones block you and every wraith. Moving into them breaks them, and you stay "
                   "where you are: a wait that costs no gold.");
}

static void describe_cracks(struct text *text, const struct crypt_rules *rules)
{
    (void)rules;
    text_add(text, "Cracked floor falls in as you step off it, and nothing crosses the pit. "
                   "Wraiths are too light to break it. Pits never cut you off from the gate.");
}

static void describe_stones(struct text *text, const struct crypt_rules *rules)
{
    (void)rules;
    text_add(text,
             "A stone is a wall for %d turns, then floor for %d. Its number counts down your "
             "moves. It shifts before the wraiths act, but cannot rise under anyone.",
             STONE_TURNS, STONE_TURNS);
}

/* clang-format off */
static const struct look gate_look = {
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
};

static const struct look shrine_look = {
    .ascii = '&', .glyph = u'♥',
    .colour = {.standard = {0xff9aac, 217, 9, 3, 1}},
    .glow = {22, 30, INK_OWN},
    .sprite = {
        "oo.oo. o.o.",
        "o+ooo. ooo.",
        ".ooo.. .o..",
        "..o... sss.",
        ".sss..",
        "sssss.",
    },
    .fine = {
        ".ooo..ooo. .oo..oo. oo..oo",
        ".oooooooo. .oooooo. oooooo",
        "..oooooo.. ...oo... ..oo..",
        "....oo.... .ssssss.",
        "..ssssss..",
    },
};

static const struct look bones_look = {
    .ascii = '%', .glyph = '%', .pair = u"%%", .obstacle = true,
    .colour = {.standard = {0xe6dcc0, 187, 15, 7, 1}},
    .sprite = {
        "o....o o..o",
        "oo..oo .oo.",
        "..oo.. .--.",
        "..--.. o..o",
        "oo..oo",
        "o....o",
    },
    .fine = {
        "oo......oo oo....oo oo..oo",
        "..oo..oo.. ..oooo.. ..oo..",
        "....oo.... ..oooo.. oo..oo",
        "..oo..oo.. oo....oo",
        "oo......oo",
    },
};

static const struct look cracks_look = {
    .ascii = ':', .glyph = ':', .pair = u"::", .colour.ink = INK_STEEL,
    .sprite = {
        "#...#. #..#",
        "-#.#-. -##-",
        ".-#-.. .#-.",
        "..##.. #-.#",
        ".#--#.",
        "#-..-#",
    },
    .fine = {
        ".-......-. .-....-. .-..-.",
        "..-..---.. ..----.. ..--..",
        "...--..... ..-..-.. .-..-.",
        "..-..-.... --....-.",
        "--....---.",
    },
};

static const struct look sunk_stone_look = {
    .ascii = '_', .glyph = '_', .colour.ink = INK_STEEL,
    .sprite = {
        "--..-- -..-",
        "-....- ....",
        "...... ....",
        "...... -...",
        "-.....",
        "--....",
    },
    .fine = {
        "---------- -------- -....-",
        "-........- -......- ......",
        "-........- -......- -....-",
        "-........- --------",
        "----------",
    },
};

static const struct look raised_stone_look = {
    .ascii = '=', .glyph = '=', .style = STYLE_BLOCK, .obstacle = true,
    .colour = {.standard = {0x8f9ab8, 103, 7, 7, 1}},
    .sprite = {
        "++++++ ++++",
        "+ooooo oooo",
        "+ooooo oooo",
        "oooooo ----",
        "------",
        "------",
    },
    .fine = {
        "++++++++++ ++++++++ ++++++",
        "oooooooooo oooooooo oooooo",
        "oooooooooo oooooooo oooooo",
        "oooooooooo --------",
        "----------",
    },
};

static const struct feature_row features[] = {
    {"gate", describe_gate, .look = &gate_look},
    {"gold", describe_gold, .look = &gold_look},
    {"potion", describe_potion, .look = &potion_look},
    {"shrine", describe_shrine, .look = &shrine_look,
     .introduction = "A shrine heals 1 HP for the gold shown on it"},
    {"bones", describe_bones, .closed_look = &bones_look, .closed_name = "bones",
     .introduction = "Bones block everyone: breaking them is a wait that costs nothing",
     .on_opening = "The bones crumble"},
    {"cracks", describe_cracks, .look = &cracks_look,
     .open_name = "cracked floor", .closed_name = "pit",
     .introduction = "Cracked floor falls in behind you, and nothing can follow",
     .on_closing = "The floor falls in behind you"},
    {"stones", describe_stones, .look = &sunk_stone_look, .closed_look = &raised_stone_look,
     .open_name = "sunken stone", .closed_name = "raised stone", .turns_left = stone_turns_left,
     .introduction = "Stones rise and sink as their numbers run out"},
};

static const struct band_row bands[] = {
    {"ossuary",  "Ossuary",  {0xd08c28, 101,  7, 7, 1}},
    {"cisterns", "Cisterns", {0x2c8c9c,  30,  6, 6, 1}},
    {"roots",    "Roots",    {0x4c9048,  65,  2, 2, 1}},
    {"embers",   "Embers",   {0xc05828,  95,  3, 3, 1}},
    {"frost",    "Frost",    {0x5898d0,  67, 12, 4, 1}},
    {"hush",     "Hush",     {0x808080, 242,  8, 7, 1}},
    {"deep",     "Deep",     {0x2030c0,  19,  4, 4, 1}},
};
/* clang-format on */

const struct feature_row *feature_row(const char *key)
{
    for (size_t i = 0; i < COUNT_OF(features); i++) {
        if (strcmp(features[i].key, key) == 0)
            return &features[i];
    }
    return NULL;
}

const struct band_row *band_row(const struct crypt *crypt)
{
    const struct band *const band = crypt_band(crypt->rules, crypt->floor);

    for (size_t i = 0; band != NULL && i < COUNT_OF(bands); i++) {
        if (strcmp(bands[i].key, band->key) == 0)
            return &bands[i];
    }
    return NULL;
}
