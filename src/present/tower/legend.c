#include "present/legend.h"

#include "engine/array.h"
#include "present/tower/rows.h"

static void add_moves(struct legend *legend, const struct look *enemy)
{
    const struct symbol symbols[] = {
        {{.actor = &player_look}, "you"},
        {{.sign = SIGN_SAFE}, "next to you: this step is safe, like any on green"},
        {{.sign = SIGN_SAFE, .damage = 1, .turns = 2}, "safe now, but a blow lands a turn later"},
        {{.sign = SIGN_COST, .damage = 2, .turns = 1}, "this step costs 2 HP"},
        {{.sign = SIGN_COST, .turns = 1}, "this step costs no HP, but uses up a ward"},
        {{.sign = SIGN_COST, .damage = 2, .turns = 1, .states = STATE_FATAL},
         "this step would end the run"},
        {{.actor = &player_look, .sign = SIGN_SAFE}, "waiting is safe"},
        {{.actor = &player_look, .sign = SIGN_COST, .damage = 2, .turns = 1}, "waiting costs 2 HP"},
        {{.actor = &player_look, .sign = SIGN_COST, .damage = 2, .turns = 1, .states = STATE_FATAL},
         "waiting would end the run"},
        {{.actor = enemy, .hp = 3}, "an enemy with 3 HP; move into it to strike"},
        {{.actor = enemy, .hp = 3, .sign = SIGN_SAFE}, "striking it is safe"},
        {{.actor = enemy, .hp = 3, .sign = SIGN_COST, .damage = 2, .turns = 1},
         "striking it costs you 2 HP"},
        {{.item = terrain_row_of_subject(SUBJECT_URN)->look,
          .sign = SIGN_COST,
          .damage = 2,
          .turns = 1},
         "striking this urn costs you 2 HP"},
        {{.actor = enemy, .hp = 3, .states = STATE_TARGETED}, "a marked attack will hit it"},
        {{.actor = enemy, .hp = 3, .states = STATE_ELITE}, "an elite"},
        {{.actor = enemy, .hp = 3, .states = STATE_STUNNED}, "stunned"},
        {{.stepper = enemy, .heading = {1, 0}, .states = STATE_STEP},
         "in look and preview: an enemy's step"},
    };

    for (size_t i = 0; i < COUNT_OF(symbols); i++)
        legend_add(legend, symbols[i].tile, symbols[i].meaning);
}

static void add_marks(struct legend *legend)
{
    static const struct {
        uint8_t sign, damage, turns;
        const char *meaning;
    } marks[] = {
        {SIGN_CLAW, 1, 1, "claws land here after your next action"},
        {SIGN_RUSH_RIGHT, 1, 1, "a rush, a thrust or a hook"},
        {SIGN_BOLT, 1, 1, "a bolt's path"},
        {SIGN_LASER_LEVEL, 1, 1, "a laser"},
        {SIGN_LASER_SLANTED, 1, 1, "a slanting laser"},
        {SIGN_BURST, 1, 1, "a burst"},
        {SIGN_WEB, 1, 1, "a web is spun"},
        {SIGN_LASER_LEVEL, 1, 2, "a blow in 2 turns: not after your next action"},
        {SIGN_ARRIVAL, 0, 1, "an enemy will arrive"},
        {SIGN_PILLAR, 0, 1, "a pillar will rise"},
        {SIGN_PIT, 0, 1, "the floor will fall in"},
        {SIGN_SHIELD, 0, 1, "a shield blocks a light attack from here"},
        {SIGN_LINK, 0, 1, "an Acolyte's ward runs through here"},
    };

    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        const struct scene_tile tile = {
            .sign = marks[i].sign, .damage = marks[i].damage, .turns = marks[i].turns};

        legend_add(legend, tile, marks[i].meaning);
    }
}

void tower_list_symbols(struct legend *legend, const struct game *game)
{
    const struct tower_rules *const rules = tower_rules_of(&game->tower);

    add_moves(legend, &enemy_row(ENEMY_WANDERER)->look);
    add_marks(legend);
    for (enum enemy_kind kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        const struct enemy_row *const row = enemy_row(kind);

        if (rules->enemies[kind].key != NULL)
            legend_add(legend, (struct scene_tile){.actor = &row->look}, row->name);
    }
    for (const struct terrain_row *row = terrain_rows; row < terrain_rows + TERRAIN_COUNT; row++) {
        if (row->name != NULL)
            legend_add(legend,
                       (struct scene_tile){.item = row->look, .ground = (uint8_t)row->ground},
                       row->name);
    }
    for (const struct object_row *row = object_rows; row < object_rows + object_count(rules);
         row++) {
        if (row->name != NULL)
            legend_add(legend, (struct scene_tile){.item = row->look, .heading = {1, 0}},
                       row->name);
    }
}
