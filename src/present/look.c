#include "present/look.h"

#include <string.h>

/* clang-format off */
const struct look player_look = {
    .ascii = '@', .glyph = '@', .style = STYLE_BLOCK, .colour.ink = INK_PLAYER, .glow = {26, 26, INK_OWN},
    .sprite = {
        ".oooo. .oo.",
        "oooooo ovvo",
        "ovvvvo oooo",
        "oooooo .aa.",
        "aooooa",
        ".aaaa.",
    },
    .fine = {
        "..oooooo.. .oooooo. .oooo.",
        ".oooooooo. oovvvvoo oovvoo",
        "oovvvvvvoo aaooooaa .aaaa.",
        ".oooooooo. .aaaaaa.",
        "..aaaaaa..",
    },
};

const struct look gold_look = {
    .ascii = '$', .glyph = '$', .colour.ink = INK_GOLD, .glow = {13, 24, INK_OWN},
    .sprite = {
        "...... ....",
        "..+o.. .+o.",
        ".+*oo. .oo.",
        ".ooo-. ....",
        "..o-..",
        "......",
    },
    .fine = {
        ".......... ........ ..oo..",
        "...oooo... ..+ooo.. .oooo.",
        "..oo**oo.. ..oooo.. ..oo..",
        "...oooo... ........",
        "..........",
    },
};

const struct look potion_look = {
    .ascii = '!', .glyph = '!', .glow = {13, 24, INK_OWN},
    .colour = {.standard      = {0x6ef0b0, 121, 10, 2, 1},
               .high_contrast = {0x00ff87,  48, 10, 2, 1},
               .colour_blind  = {0x4aa8ff,  39, 14, 6, 1}},
    .sprite = {
        "..ss.. .ss.",
        "..++.. .++.",
        ".+*oo. o*oo",
        ".oooo. -oo-",
        ".oooo.",
        "..--..",
    },
    .fine = {
        "....ss.... ...ss... ..ss..",
        "....++.... ...++... .oooo.",
        "..oo**oo.. .o**ooo. .oooo.",
        "..oooooo.. ..oooo..",
        "...----...",
    },
};

const struct look sign_looks[SIGN_COUNT] = {
    [SIGN_COST] = {.ascii = '-', .glyph = u'-'},
    [SIGN_CLAW] = {.ascii = 'x', .glyph = u'×', .sprite = {
        "..o..o ..o.. .o.o",
        ".o..o. .o..o o.o.",
        "o..o.. o..o. .o..",
        "..o... ..o.. o...",
        ".o.... .o...",
        "......",
    }},
    [SIGN_RUSH_UP] = {.ascii = '|', .glyph = u'↑', .sprite = {
        "..o... ..o.. .o..",
        ".ooo.. .ooo. o.o.",
        "oo.oo. oo.oo ....",
        "o...o. o...o ....",
        "...... .....",
        "......",
    }},
    [SIGN_RUSH_DOWN] = {.ascii = '|', .glyph = u'↓', .sprite = {
        "o...o. o...o o.o.",
        "oo.oo. oo.oo .o..",
        ".ooo.. .ooo. ....",
        "..o... ..o.. ....",
        "...... .....",
        "......",
    }},
    [SIGN_RUSH_LEFT] = {.ascii = '=', .glyph = u'←', .sprite = {
        "..oo.. ..oo. .o..",
        ".oo... .oo.. o...",
        "oo.... oo... .o..",
        ".oo... .oo.. ....",
        "..oo.. ..oo.",
        "......",
    }},
    [SIGN_RUSH_RIGHT] = {.ascii = '=', .glyph = u'→', .sprite = {
        "oo.... oo... o...",
        ".oo... .oo.. .o..",
        "..oo.. ..oo. o...",
        ".oo... .oo.. ....",
        "oo.... oo...",
        "......",
    }},
    [SIGN_GAZE_UP] = {.ascii = '"', .glyph = u'▲'},
    [SIGN_GAZE_DOWN] = {.ascii = ';', .glyph = u'▼'},
    [SIGN_GAZE_LEFT] = {.ascii = '{', .glyph = u'◄'},
    [SIGN_GAZE_RIGHT] = {.ascii = '}', .glyph = u'►'},
    [SIGN_BOLT] = {.ascii = '\'', .glyph = u'•', .sprite = {
        "...... ..... ....",
        "..o... ..o.. .o..",
        ".ooo.. .ooo. ....",
        "..o... ..o.. ....",
        "...... .....",
        "......",
    }},
    [SIGN_LASER_UPRIGHT] = {.ascii = '|', .glyph = u'║', .sprite = {
        "..o... ..o.. .o..",
        "..o... ..o.. .o..",
        "..o... ..o.. .o..",
        "..o... ..o.. .o..",
        "..o... ..o..",
        "..o...",
    }},
    [SIGN_LASER_LEVEL] = {.ascii = '-', .glyph = u'═', .pair = u"══", .sprite = {
        "...... ..... ....",
        "...... ..... oooo",
        "oooooo ooooo ....",
        "...... ..... ....",
        "...... .....",
        "......",
    }},
    [SIGN_LASER_SLANTED] = {.ascii = ';', .glyph = u'¤', .sprite = {
        "..o... ..o.. .o..",
        "..o... ..o.. ooo.",
        "oo.oo. oo.oo .o..",
        "..o... ..o.. ....",
        "..o... ..o..",
        "......",
    }},
    [SIGN_BURST] = {.ascii = '%', .glyph = u'%', .sprite = {
        "o...o. o...o o.o.",
        ".o.o.. .o.o. .o..",
        "..o... ..o.. o.o.",
        ".o.o.. .o.o. ....",
        "o..... o....",
        "......",
    }},
    [SIGN_SPIKES] = {.ascii = '^', .glyph = u'^'},
    [SIGN_ARRIVAL] = {.ascii = 'A', .glyph = u'▼'},
    [SIGN_PILLAR] = {.ascii = 'I', .glyph = u'□'},
    [SIGN_WEB] = {.ascii = ';', .glyph = u'§'},
    [SIGN_PIT] = {.ascii = '~', .glyph = u'≈'},
    [SIGN_SHIELD] = {.ascii = ']', .glyph = u']'},
    [SIGN_LINK] = {.ascii = '`', .glyph = u'∞'},
    [SIGN_TRAP] = {.ascii = '?', .glyph = u'?'},
    [SIGN_SAFE] = {.ascii = '+', .glyph = u'✓'},
    [SIGN_HINT_UP] = {.ascii = '^', .glyph = u'↑'},
    [SIGN_HINT_DOWN] = {.ascii = 'v', .glyph = u'↓'},
    [SIGN_HINT_LEFT] = {.ascii = '(', .glyph = u'←'},
    [SIGN_HINT_RIGHT] = {.ascii = ')', .glyph = u'→'},
    [SIGN_LANDING] = {.ascii = '_', .glyph = u'◘'},
    [SIGN_PATH] = {.ascii = ',', .glyph = u'°'},
};
/* clang-format on */

int32_t sprite_column(const char *const *lines, int32_t width)
{
    const char *const top = lines[0] != NULL ? lines[0] : "";

    for (const char *picture = top; *picture != '\0'; picture += strspn(picture, " ")) {
        const size_t length = strcspn(picture, " ");

        if (length == (size_t)width)
            return (int32_t)(picture - top);
        picture += length;
    }
    return -1;
}
