#include "bots/crypt/player.h"

/* Costs, in steps of walking. */
enum {
    COST_OF_CLAW = 60,
    COST_OF_DEATH = 100000,
    COST_OF_WRAITH = 3,
    POTION_DETOUR_MOST = 12,
};

struct move_search {
    const struct bot *bot;
    struct point target;
    struct distance_map to_target;
};

struct walk_map crypt_ground(const struct game *game)
{
    const struct crypt *crypt = &game->crypt;
    struct walk_map ground = {.walkable = crypt->open};

    tile_set_add(&ground.exits, crypt->gate);
    for (uint32_t index = 0; index < CRYPT_ITEMS_MAX; index++) {
        const struct crypt_item item = crypt->items[index];
        const bool wasted = item.kind == CRYPT_ITEM_POTION && crypt->hp == crypt->max_hp;

        if (item.kind != CRYPT_ITEM_NONE)
            tile_set_add(wasted ? &ground.avoided : &ground.items, item.at);
    }
    return ground;
}

/* A near potion when hurt, and otherwise the gate. */
static struct point choose_target(const struct game *game)
{
    const struct crypt *crypt = &game->crypt;

    if (crypt->hp == crypt->max_hp)
        return crypt->gate;

    struct point target = crypt->gate;
    uint32_t nearest = POTION_DETOUR_MOST + 1;
    struct distance_map map;

    distance_map_fill(&map, &crypt->open, crypt->player);
    for (uint32_t index = 0; index < CRYPT_ITEMS_MAX; index++) {
        const struct crypt_item item = crypt->items[index];

        if (item.kind == CRYPT_ITEM_POTION && distance_at(&map, item.at) < nearest) {
            nearest = distance_at(&map, item.at);
            target = item.at;
        }
    }
    return target;
}

static struct crypt_plan best_move(const struct move_search *search, const struct crypt *crypt,
                                   int32_t turns);

/* What one move costs, with the best that can follow it. */
static struct crypt_plan weigh_move(const struct move_search *search, const struct crypt *before,
                                    const struct crypt *after, int32_t turns)
{
    const int32_t distance = distance_at(&search->to_target, after->player);
    const int32_t claws = (int32_t)(after->floor_claws - before->floor_claws);
    const bool struck = point_equal(after->player, before->player);
    struct crypt_plan plan = {.cost = distance - turns, .unhurt = true};

    if (after->status == STATUS_DEAD)
        plan.cost = COST_OF_DEATH + turns;
    else if (after->status == STATUS_LEAVING)
        plan.cost -= COST_OF_WRAITH * turns;
    else if (turns > 1)
        plan = best_move(search, after, turns - 1);

    plan.cost += COST_OF_CLAW * (before->hp - after->hp);
    if (struck)
        plan.cost -= COST_OF_WRAITH;
    else
        plan.cost += search->bot->visits[after->player.y][after->player.x];
    plan.unhurt = plan.unhurt && claws == 0;
    return plan;
}

static struct crypt_plan best_move(const struct move_search *search, const struct crypt *crypt,
                                   int32_t turns)
{
    struct crypt_plan best = {.cost = INT32_MAX};

    for (enum action action = ACTION_UP; action <= ACTION_RIGHT; action++) {
        struct crypt after = *crypt;

        if (crypt_step(&after, action, NULL) != REFUSAL_NONE)
            continue;

        const struct crypt_plan plan = weigh_move(search, crypt, &after, turns);

        if (plan.cost < best.cost) {
            best = plan;
            best.action = action;
        }
    }
    return best;
}

struct crypt_plan crypt_plan_move(const struct bot *bot, const struct game *game)
{
    struct move_search search = {.bot = bot, .target = choose_target(game)};
    struct crypt seen = game->crypt;
    const struct tile_set ever_open = crypt_ever_open(&seen);

    /* The screen does not show where distant wraiths will wander. */
    seen.seed = 0;
    seen.wander_key = 0;
    distance_map_fill(&search.to_target, &ever_open, search.target);
    return best_move(&search, &seen, skills[bot->skill].turns);
}

static enum action slip(struct bot *bot, const struct crypt *crypt)
{
    enum action open[DIRECTION_COUNT] = {0};
    uint32_t count = 0;

    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (tile_set_has(&crypt->open, point_step(crypt->player, direction)))
            open[count++] = action_step(direction);
    }
    return open[stream_below(&bot->dice, count)];
}

enum action crypt_choose(struct bot *bot, const struct game *game)
{
    if (stream_chance(&bot->dice, skills[bot->skill].slip_percent))
        return slip(bot, &game->crypt);
    return crypt_plan_move(bot, game).action;
}
