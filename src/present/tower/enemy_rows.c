#include "present/tower/rows.h"

static void describe_wanderer(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct enemy_rules *const numbers = &rules->enemies[ENEMY_WANDERER];

    text_add(text, "Takes the shortest path to you. Next to you, it marks your tile and both "
                   "flanks, and claws them ");
    add_warning_time(text, numbers);
    text_add(text, " for %d, then rests %d.", numbers->damage, numbers->rest);
    if (elite)
        text_add(text, " Elite: it takes two steps while more than %d tiles away.",
                 rules->elite_stride_distance);
}

static void describe_bull(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct enemy_rules *const numbers = &rules->enemies[ENEMY_BULL];

    text_add(text, "Lines up on your row or column, marks the lane, and rushes it ");
    add_warning_time(text, numbers);
    text_add(text, " for %d to all in it. A wall stuns it for %d turns", numbers->damage,
             rules->wall_stun);
    if (rules->lone_crash_damage > 0)
        text_add(text, ", and deals it %d if it is the last enemy", rules->lone_crash_damage);
    text_add(text, ". At a gap it stops and rests %d. It never marks across another Bull's lane.",
             numbers->rest);
    if (elite)
        text_add(text, " Elite: it shrugs off every other stun.");
}

static void describe_shooter(struct text *text, const struct tower_rules *rules, bool elite)
{
    text_add(text,
             "Keeps %d tiles away. Every second turn it looses a bolt at your tile, which flies %d "
             "tiles a turn, for %d. It closes in when it cannot see you%s.",
             rules->shooter_distance, rules->bolt_speed, rules->enemies[ENEMY_SHOOTER].damage,
             rules->flee_turns > 0 ? "" : ", or with only Shooters and Snipers left");
    if (elite)
        text_add(text, " Elite: %d bolts in a fan.", rules->elite_bolts);
}

static void describe_sniper(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct enemy_rules *const numbers = &rules->enemies[ENEMY_SNIPER];

    text_add(text, "Never moves. When it sees you it marks a line through your tile, fires ");
    add_warning_time(text, numbers);
    text_add(text, " for %d to all on it, then rests %d.", numbers->damage, numbers->rest);
    if (elite)
        text_add(text, " Elite: it marks a cross, your whole row and column, through any cover.");
}

/* clang-format off */
static const struct enemy_row rows[ENEMY_KIND_COUNT] = {
    [ENEMY_WANDERER] = {
        .article = "a ", .name = "Wanderer", .elite_name = "elite Wanderer",
        .idles = "hunts", .attacks = "claws", .warns = "raises its claws", .warns_often = true,
        .hits = " claws you", .kills = "clawed", .describe = describe_wanderer,
        .look = {
            .ascii = 'w', .glyph = 'w', .style = STYLE_BLOCK, .colour.ink = INK_CLAW,
            .sprite = {
                "..+o.. .oo.",
                ".+ooo. oeeo",
                ".#oo#. +oo+",
                "+oooo+ .--.",
                "*-oo-*",
                ".-..-.",
            },
            .fine = {
                "...+ooo...",
                ".oooooooo.",
                ".o##oo##o.",
                "**oooooo**",
                "..--..--..",
            },
        },
    },
    [ENEMY_BULL] = {
        .article = "a ", .name = "Bull", .elite_name = "elite Bull",
        .idles = "hunts", .attacks = "rushes", .warns = "lowers its horns",
        .hits = " tramples you", .kills = "trampled", .describe = describe_bull,
        .tips = {{1, INTENT_MARKING, "Step out of the lane: a wall will stun the Bull"},
                    {6, INTENT_STUNNED, "Light attacks hurt a stunned enemy more"}},
        .look = {
            .ascii = 'b', .glyph = 'b', .style = STYLE_BLOCK, .colour.ink = INK_RUSH,
            .sprite = {
                "*....* *oo*",
                "*oooo* oeeo",
                "o#oo#o -++-",
                "-oooo- .++.",
                ".++++.",
                ".-++-.",
            },
            .fine = {
                "**......**",
                "**oooooo**",
                ".o##oo##o.",
                ".oo++++oo.",
                "..++++++..",
            },
        },
    },
    [ENEMY_SHOOTER] = {
        .article = "a ", .name = "Shooter", .elite_name = "elite Shooter",
        .idles = "hunts", .attacks = "shoots", .warns = "draws a bolt", .warns_often = true,
        .hits = "'s bolt hits you", .kills = "shot", .describe = describe_shooter,
        .look = {
            .ascii = 's', .glyph = 's', .style = STYLE_BLOCK, .colour.ink = INK_BOLT,
            .sprite = {
                ".+..+. +..+",
                ".oooo. o*#o",
                "oo*#oo oooo",
                "oo##oo -..-",
                "-oooo-",
                ".-..-.",
            },
            .fine = {
                ".++....++.",
                ".oooooooo.",
                "oooo**##oo",
                ".oooooooo.",
                "..--..--..",
            },
        },
    },
    [ENEMY_SNIPER] = {
        .article = "a ", .name = "Sniper", .elite_name = "elite Sniper",
        .idles = "watches", .attacks = "fires", .warns = "takes aim",
        .elite_warns = "traces a cross of lasers: leaving it takes two moves",
        .hits = "'s laser burns you", .kills = "burnt", .describe = describe_sniper,
        .tips = {{7, INTENT_MARKING, "Lasers burn enemies too: lure them onto the line"}},
        .look = {
            .ascii = 'n', .glyph = 'n', .style = STYLE_BLOCK,
            .colour = {.standard     = {0xd9d6ff, 189, 15, 7, 1},
                       .colour_blind = {0xa89ca4, 247,  7, 2, 1}},
            .sprite = {
                "..oo.. .oo.",
                ".o##o. orro",
                ".orro. .oo.",
                ".oooo. -..-",
                "..--..",
                ".-..-.",
            },
            .fine = {
                "...oooo...",
                "..oo##oo..",
                "..oorroo..",
                "...oooo...",
                "..--..--..",
            },
        },
    },
};
/* clang-format on */

const struct enemy_row *enemy_row(enum enemy_kind kind)
{
    if (boss_rows[kind].name != NULL)
        return &boss_rows[kind];
    return cast_rows[kind].name != NULL ? &cast_rows[kind] : &rows[kind];
}
