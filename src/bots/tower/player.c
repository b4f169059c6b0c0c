#include "bots/tower/internal.h"

enum {
    NOISE_LEAST = 3,
    NOISE_PER_RESTLESS_TURN = 8,
};

struct walk_map tower_ground(const struct game *game)
{
    const struct tower *tower = &game->tower;
    struct walk_map ground = {.walkable = tower->open};

    for (const struct item *item = tower->items; item < tower->items + TOWER_ITEMS_MAX; item++) {
        if (item->kind == ITEM_NONE || !tower_item_shown(tower, item))
            continue;
        tile_set_add(item->kind == ITEM_DOOR ? &ground.exits : &ground.items, item->at);
    }
    return ground;
}

/* A little noise settles ties. It grows while a fight gets nowhere, to break out of loops. */
static struct outlook fight(const struct bot *bot, const struct tower *tower)
{
    const struct aim aim = aim_at_enemy(bot, tower);
    const uint32_t spread = NOISE_LEAST + NOISE_PER_RESTLESS_TURN * (uint32_t)aim.restless;
    struct stream dice = stream_branch(bot->dice, tower->turn);
    struct lookahead lookahead = {
        .turns = skills[bot->skill].turns,
        .banned = bot->habits.banned,
        .aim = &aim,
    };

    for (enum action action = 0; action < ACTION_COUNT; action++)
        lookahead.noise[action] = (int32_t)stream_below(&dice, spread);
    return look_ahead(tower, &lookahead);
}

static struct outlook only(enum action action)
{
    return (struct outlook){.length = 1, .actions = {(uint8_t)action}};
}

/* Nothing can hurt in a quiet room, so it walks straight there. */
static struct outlook walk_to_item(const struct bot *bot, const struct game *game)
{
    const struct item *item = pickup_next(bot, &game->tower);
    const struct walk_map ground = tower_ground(game);
    struct line route;

    if (item == NULL || !ground_route(&ground, game->tower.player, item->at, &route))
        return only(ACTION_WAIT);
    return only(route.length == 0 ? ACTION_TAKE : route.actions[0]);
}

struct outlook tower_plan_move(const struct bot *bot, const struct game *game)
{
    struct game seen = *game;

    seen.setup.seed = 0;
    tower_blank(&seen.tower);
    return tower_fighting(&seen.tower) ? fight(bot, &seen.tower) : walk_to_item(bot, &seen);
}

static enum action slip(struct bot *bot, const struct tower *tower)
{
    enum action open[ACTION_COUNT] = {0};
    uint32_t count = 0;

    for (enum action action = 0; action < ACTION_COUNT; action++) {
        if (action_is_open(tower, action, bot->habits.banned))
            open[count++] = action;
    }
    return open[stream_below(&bot->dice, count)];
}

static void note_progress(struct bot *bot, const struct tower *tower)
{
    const uint32_t enemy_hp = enemy_hp_left(tower);

    for (uint8_t id = 0; id < tower->enemy_slots; id++) {
        if (tower->enemies[id].hp < bot->enemy_hp[id])
            bot->last_hit = id;
        bot->enemy_hp[id] = tower->enemies[id].hp;
    }
    bot->idle_turns++;
    if (enemy_hp < bot->least_enemy_hp) {
        bot->least_enemy_hp = enemy_hp;
        bot->idle_turns = 0;
    }
}

enum action tower_choose(struct bot *bot, const struct game *game)
{
    const struct tower *tower = &game->tower;

    note_progress(bot, tower);
    if (tower_fighting(tower) && stream_chance(&bot->dice, skills[bot->skill].slip_percent))
        return slip(bot, tower);
    return tower_plan_move(bot, game).actions[0];
}
