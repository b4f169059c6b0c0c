#include "render/board/sprites.h"

#include "render/colour.h"

/*
 * Each row holds the large sprite, a space, and the small one. The bottom right corner may be
 * covered by a number.
 *   . clear   o body   + lighter   - darker   # dark   * white
 *   v visor: pale, or dark where there is no colour to set it off
 *   e an eye, c a closed one: finer than a pixel, so written over the whole cell
 *   a the player's accent   g gold   r red   s steel
 */
struct sprite {
    char rows[SPRITE_LARGE][SPRITE_LARGE + 1 + SPRITE_SMALL + 1];
};

/* clang-format off */
static const struct sprite things[THING_COUNT] = {
    [THING_PLAYER] = {{
        ".oooo. .oo.",
        "oooooo ovvo",
        "ovvvvo oooo",
        "oooooo .aa.",
        "aooooa",
        ".aaaa.",
    }},
    [THING_WRAITH] = {{
        ".++oo. .oo.",
        "+ooooo oeeo",
        "o#oo#o oooo",
        "oooooo -..-",
        "-oooo-",
        "-.--.-",
    }},
    [THING_CALM_WRAITH] = {{
        "...... .oo.",
        ".oooo. occo",
        "oooooo -oo-",
        "##oo## ....",
        "oooooo",
        ".-..-.",
    }},
    [THING_WANDERER] = {{
        "..+o.. .oo.",
        ".+ooo. oeeo",
        ".#oo#. +oo+",
        "+oooo+ .--.",
        "*-oo-*",
        ".-..-.",
    }},
    [THING_BULL] = {{
        "*....* *oo*",
        "*oooo* oeeo",
        "o#oo#o -++-",
        "-oooo- .++.",
        ".++++.",
        ".-++-.",
    }},
    [THING_SHOOTER] = {{
        ".+..+. +..+",
        ".oooo. o*#o",
        "oo*#oo oooo",
        "oo##oo -..-",
        "-oooo-",
        ".-..-.",
    }},
    [THING_SNIPER] = {{
        "..oo.. .oo.",
        ".o##o. orro",
        ".orro. .oo.",
        ".oooo. -..-",
        "..--..",
        ".-..-.",
    }},
    [THING_WARDEN] = {{
        "g.gg.g g..g",
        "gggggg gggg",
        "o#oo#o oooo",
        "oooooo -ee-",
        "-*##*-",
        "------",
    }},
    [THING_BOLT] = {{
        "..o... .o..",
        ".o+o.. o*o.",
        "o+*+o. .o..",
        ".o+o.. ....",
        "..o...",
        "......",
    }},
    [THING_GATE] = {{
        "-++++- ++++",
        "+oooo+ o##o",
        "oo##oo o##o",
        "o####o o##o",
        "o####o",
        "-####-",
    }},
    [THING_COIN] = {{
        "...... ....",
        "..+o.. .+o.",
        ".+*oo. .oo.",
        ".ooo-. ....",
        "..o-..",
        "......",
    }},
    [THING_POTION] = {{
        "..ss.. .ss.",
        "..++.. .++.",
        ".+*oo. o*oo",
        ".oooo. -oo-",
        ".oooo.",
        "..--..",
    }},
    [THING_SHUT_DOOR] = {{
        "-oooo- -oo-",
        "os##so o##o",
        "osssso osso",
        "os##so o##o",
        "osssso",
        "-s##s-",
    }},
    [THING_DOOR] = {{
        "-++++- ++++",
        "+o##o+ o##o",
        "o####o o##o",
        "o####o -##-",
        "o####o",
        "-####-",
    }},
    [THING_STAIRS] = {{
        "####++ ###+",
        "####o- ##+o",
        "##++o- #+oo",
        "##ooo- +oo-",
        "++ooo-",
        "oooo--",
    }},
    [THING_CHEST] = {{
        "...... ....",
        ".++++. ++++",
        "oooooo #gg#",
        "##gg## oooo",
        "ooggoo",
        "------",
    }},
    [THING_UPGRADE] = {{
        "..++.. .++.",
        ".+ooo. o..o",
        "+ooooo .++.",
        "..oo.. o..o",
        "..oo..",
        "..--..",
    }},
    [THING_RELIC] = {{
        "...... .*+.",
        ".+*+o. +ooo",
        "++oooo .o-.",
        ".ooo-. ....",
        "..o-..",
        "......",
    }},
    [THING_URN] = {{
        ".++++. +++o",
        "..--.. .--.",
        ".+ooo. rrrr",
        "rrrrrr .o-.",
        "oooo--",
        ".oo--.",
    }},
    [THING_LIT_URN] = {{
        "r.**.r r**r",
        ".r**r. .**.",
        ".r*or. ro#r",
        "ro#*or .rr.",
        "roo#or",
        ".rrrr.",
    }},
    [THING_SPIKES] = {{
        ".*..*. *.*.",
        ".o..o. -.-.",
        "...... .*.*",
        "*..*.. .-.-",
        "o..o..",
        "......",
    }},
};

/* The other signs are written. */
static const struct sprite signs[SIGN_COUNT] = {
    [SIGN_CLAW] = {{
        "..o..o .o.o",
        ".o..o. o.o.",
        "o..o.. .o..",
        "..o... o...",
        ".o....",
        "......",
    }},
    [SIGN_RUSH_UP] = {{
        "..o... .o..",
        ".ooo.. o.o.",
        "oo.oo. ....",
        "o...o. ....",
        "......",
        "......",
    }},
    [SIGN_RUSH_DOWN] = {{
        "o...o. o.o.",
        "oo.oo. .o..",
        ".ooo.. ....",
        "..o... ....",
        "......",
        "......",
    }},
    [SIGN_RUSH_LEFT] = {{
        "..oo.. .o..",
        ".oo... o...",
        "oo.... .o..",
        ".oo... ....",
        "..oo..",
        "......",
    }},
    [SIGN_RUSH_RIGHT] = {{
        "oo.... o...",
        ".oo... .o..",
        "..oo.. o...",
        ".oo... ....",
        "oo....",
        "......",
    }},
    [SIGN_BOLT] = {{
        "...... ....",
        "..o... .o..",
        ".ooo.. ....",
        "..o... ....",
        "......",
        "......",
    }},
    [SIGN_LASER_UPRIGHT] = {{
        "..o... .o..",
        "..o... .o..",
        "..o... .o..",
        "..o... .o..",
        "..o...",
        "..o...",
    }},
    [SIGN_LASER_LEVEL] = {{
        "...... ....",
        "...... oooo",
        "oooooo ....",
        "...... ....",
        "......",
        "......",
    }},
    [SIGN_LASER_SLANTED] = {{
        "..o... .o..",
        "..o... ooo.",
        "oo.oo. .o..",
        "..o... ....",
        "..o...",
        "......",
    }},
    [SIGN_BURST] = {{
        "o...o. o.o.",
        ".o.o.. .o..",
        "..o... o.o.",
        ".o.o.. ....",
        "o.....",
        "......",
    }},
};

static const struct sprite streak = {{
    "..--.. .--.",
    ".-oo-. -++-",
    "-o**o- -++-",
    "-o**o- .--.",
    ".-oo-.",
    "..--..",
}};

static const struct sprite cursor = {{
    "**..** *..*",
    "*....* ....",
    "...... ....",
    "...... *..*",
    "*....*",
    "**..**",
}};
/* clang-format on */

static uint32_t colour_of_letter(const struct draw_context *context, char letter, uint32_t body)
{
    const uint32_t white = colour_of(context, INK_WHITE);

    switch (letter) {
    case '+':
        return colour_lighter(context->tier, body);
    case '-':
        return colour_darker(context->tier, body);
    case '#':
        return colour_of(context, INK_DARK);
    case '*':
        return white;
    case 'v':
        return body == white ? colour_of(context, INK_DARK) : white;
    case 'a':
        return colour_of(context, INK_PLAYER_ACCENT);
    case 'g':
        return colour_of(context, INK_GOLD);
    case 'r':
        return colour_of(context, INK_FATAL);
    case 's':
        return colour_of(context, INK_STEEL);
    default:
        return body;
    }
}

static void stamp(const struct draw_context *context, struct pixels *pixels,
                  const struct sprite *sprite, uint32_t body)
{
    const int32_t start = pixels->size == SPRITE_LARGE ? 0 : SPRITE_LARGE + 1;

    for (int32_t y = 0; y < pixels->size; y++) {
        for (int32_t x = 0; x < pixels->size; x++) {
            const char letter = sprite->rows[y][start + x];

            if (letter == '.')
                continue;
            pixels->colours[y][x] = colour_of_letter(context, letter, body);
            pixels->eyes[y / 2][x] = letter == 'e' ? u'•' : (letter == 'c' ? '-' : 0);
        }
    }
}

void sprite_of_thing(const struct draw_context *context, struct pixels *pixels, enum thing thing,
                     uint32_t body)
{
    stamp(context, pixels, &things[thing], body);
}

bool sign_has_sprite(enum sign sign)
{
    return signs[sign].rows[0][0] != '\0';
}

void sprite_of_sign(const struct draw_context *context, struct pixels *pixels, enum sign sign,
                    uint32_t body)
{
    stamp(context, pixels, &signs[sign], body);
}

void sprite_of_streak(const struct draw_context *context, struct pixels *pixels, uint32_t body)
{
    stamp(context, pixels, &streak, body);
}

void sprite_of_cursor(const struct draw_context *context, struct pixels *pixels)
{
    stamp(context, pixels, &cursor, 0);
}
