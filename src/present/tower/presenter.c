#include "present/presenter.h"

#include "present/tower/rows.h"
#include "present/tower/words.h"

static const char *floor_name(uint32_t floor)
{
    return floor == TOWER_SUMMIT ? "Summit" : NULL;
}

static enum news add_event(struct text *text, const struct game *game, const struct event *event)
{
    return tower_add_event(text, &game->tower, event);
}

static void add_refusal(struct text *text, const struct game *game, enum refusal refusal)
{
    tower_add_refusal(text, &game->tower, refusal);
}

static void add_fate(struct text *text, const struct game *game)
{
    if (game->tower.status == STATUS_WON)
        text_add(text, "defeated the %s", enemy_row(game->tower.plan.boss)->name);
    else
        tower_add_death(text, game->tower.killer);
}

static void add_stage(struct text *text, const struct game *game)
{
    tower_add_place(text, &game->tower);
}

static void add_tile(struct text *text, const struct game *game, struct point at)
{
    tower_describe_tile(text, &game->tower, at);
}

/* The player is made to live, since nobody steps after a death. */
static void stand_still(struct game *game)
{
    game->tower.hp = UINT8_MAX;
    game_step(game, ACTION_WAIT, NULL);
}

const struct presenter tower_presenter = {
    .title = "Tower",
    .invitation = "Climb the tower",
    .stage_noun = "room",
    .floor_name = floor_name,
    .event = add_event,
    .refusal = add_refusal,
    .attacker = tower_add_a_subject,
    .fate = add_fate,
    .stage = add_stage,
    .tile = add_tile,
    .scene = tower_fill_scene,
    .stand_still = stand_still,
    .list_symbols = tower_list_symbols,
    .animation = tower_animation,
    .legend = tower_legend,
};
