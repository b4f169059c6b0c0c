#include "present/tower/rows.h"

/* clang-format off */
const struct object_row object_rows[OBJECT_COUNT] = {
    [OBJECT_BOLT] = {"bolt", &(const struct look){
        .ascii = '*', .glyph = u'●', .missile = true, .colour.ink = INK_BOLT, .glow = {13, 30, INK_OWN},
        .sprite = {
            "..o... .o..",
            ".o+o.. o*o.",
            "o+*+o. .o..",
            ".o+o.. ....",
            "..o...",
            "......",
        },
    }},
    [OBJECT_FALLEN] = {"fallen", &(const struct look){
        .ascii = 'f', .glyph = 'f', .style = STYLE_BLOCK, .colour.ink = INK_STEEL,
        .sprite = {
            "...... ....",
            ".++++. +++.",
            ".#++#. #+#.",
            ".++++. -.--",
            "..-.-.",
            "o-oo-o",
        },
    }},
    [OBJECT_DOOR] = {"door", &(const struct look){
        .ascii = '>', .glyph = u'∩', .pair = u"▗▖", .style = STYLE_BLOCK,
        .colour.ink = INK_GOLD, .glow = {36, 40, INK_OWN},
        .sprite = {
            "-++++- ++++",
            "+o##o+ o##o",
            "o####o o##o",
            "o####o -##-",
            "o####o",
            "-####-",
        },
    }},
    [OBJECT_SHUT_DOOR] = {"shut door", &(const struct look){
        .ascii = 'H', .glyph = u'╬', .pair = u"╬╬", .style = STYLE_INSET, .colour.ink = INK_WOOD,
        .sprite = {
            "-oooo- -oo-",
            "os##so o##o",
            "osssso osso",
            "os##so o##o",
            "osssso",
            "-s##s-",
        },
    }},
    [OBJECT_STAIRS] = {"stairs", &(const struct look){
        .ascii = '<', .glyph = u'≡', .pair = u"≡≡", .style = STYLE_BLOCK,
        .colour.ink = INK_GOLD, .glow = {36, 40, INK_OWN},
        .sprite = {
            "####++ ###+",
            "####o- ##+o",
            "##++o- #+oo",
            "##ooo- +oo-",
            "++ooo-",
            "oooo--",
        },
    }},
    [OBJECT_CHEST] = {"chest", &(const struct look){
        .ascii = 'C', .glyph = u'■', .pair = u"╒╕", .style = STYLE_BLOCK,
        .colour.ink = INK_WOOD, .glow = {20, 28, INK_GOLD},
        .sprite = {
            "...... ....",
            ".++++. ++++",
            "oooooo #gg#",
            "##gg## oooo",
            "ooggoo",
            "------",
        },
    }},
    [OBJECT_HEALING] = {"healing", &potion_look},
    [OBJECT_GOLD] = {NULL, &gold_look},
    [OBJECT_UPGRADE] = {"upgrade", &(const struct look){
        .ascii = '/', .glyph = u'▲', .colour.ink = INK_KEY, .glow = {13, 24, INK_OWN},
        .sprite = {
            "..++.. .++.",
            ".+ooo. o..o",
            "+ooooo .++.",
            "..oo.. o..o",
            "..oo..",
            "..--..",
        },
    }},
    [OBJECT_RELIC] = {"relic", &(const struct look){
        .ascii = '"', .glyph = u'◊', .colour.ink = INK_RELIC, .glow = {20, 28, INK_OWN},
        .sprite = {
            "...... .*+.",
            ".+*+o. +ooo",
            "++oooo .o-.",
            ".ooo-. ....",
            "..o-..",
            "......",
        },
    }},
    [OBJECT_SPEAR] = {"spear", &(const struct look){
        .ascii = '|', .glyph = u'†', .colour.ink = INK_GOLD, .glow = {13, 24, INK_OWN},
        .sprite = {
            "...*** ..**",
            "....** ..o*",
            "...o.* .o..",
            "..o... o...",
            ".o....",
            "o.....",
        },
    }},
    [OBJECT_HOOK] = {"hook", &(const struct look){
        .ascii = '{', .glyph = u'⌡', .colour.ink = INK_GOLD, .glow = {13, 24, INK_OWN},
        .sprite = {
            "...oo. ..o.",
            "...oo. ..s.",
            "...ss. *.s.",
            "*..ss. .ss.",
            "ss.ss.",
            ".sss..",
        },
    }},
    [OBJECT_SHOVE] = {"shove", &(const struct look){
        .ascii = ']', .glyph = u'»', .colour.ink = INK_GOLD, .glow = {13, 24, INK_OWN},
        .sprite = {
            "o..+.. o.+.",
            ".o..+. .o.+",
            "..o..* .o.+",
            "..o..* o.+.",
            ".o..+.",
            "o..+..",
        },
    }},
    [OBJECT_SWAP] = {"swap", &(const struct look){
        .ascii = '%', .glyph = u'↔', .colour.ink = INK_GOLD, .glow = {13, 24, INK_OWN},
        .sprite = {
            "....+. ..+.",
            "+++++* +++*",
            ".s..+. *sss",
            "*sssss .s..",
            ".s....",
            "......",
        },
    }},
    [OBJECT_URN] = {"urn, the tool", &(const struct look){
        .ascii = '[', .glyph = u'Ω', .colour.ink = INK_GOLD, .glow = {13, 24, INK_OWN},
        .sprite = {
            "...*.. .*..",
            ".++++. +++o",
            "..--.. .--.",
            ".+ooo. oooo",
            "oooo--",
            ".oo--.",
        },
    }},
    [OBJECT_LANTERN] = {"lantern", &(const struct look){
        .ascii = 'i', .glyph = u'☼', .colour.ink = INK_GOLD, .glow = {34, 46, INK_OWN},
        .sprite = {
            "..ss.. .ss.",
            ".s++s. s**s",
            ".+**+. soos",
            ".o**o. .ss.",
            ".soos.",
            ".ssss.",
        },
    }},
    [OBJECT_SEAL] = {"seal", &(const struct look){
        .ascii = '=', .glyph = u'○', .colour.ink = INK_RELIC, .glow = {16, 30, INK_OWN},
        .sprite = {
            ".++++. .++.",
            "+....o +..o",
            "+.**.o +..o",
            "+.**.o .oo.",
            "+....o",
            ".oooo.",
        },
    }},
    [OBJECT_LEVER] = {"lever", &(const struct look){
        .ascii = '}', .glyph = u'¶', .colour.ink = INK_RELIC, .glow = {24, 40, INK_OWN},
        .sprite = {
            "....++ ..++",
            "....+o ..+o",
            "...s.. .s..",
            "..s... oooo",
            ".oooo.",
            "------",
        },
    }},
};
/* clang-format on */
