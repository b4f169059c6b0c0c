#include "bots/crypt/player.h"

/* Costs, in steps of walking. */
enum {
    COST_OF_CLAW = 60,
    COST_OF_DEATH = 100000,
    COST_OF_WRAITH = 3,
    POTION_DETOUR_MOST = 12,
};

struct search {
    const struct bot *bot;
    struct point target;
    struct distance_map to_target;
};

struct verdict {
    int32_t cost;
    enum action action;
    bool unhurt;
};

struct ground crypt_ground(const struct game *game)
{
    const struct crypt *crypt = &game->crypt;
    struct ground ground = {.walkable = crypt->open};

    tile_set_add(&ground.exits, crypt->gate);
    for (uint32_t index = 0; index < CRYPT_ITEMS_MAX; index++) {
        const struct crypt_item item = crypt->items[index];
        const bool wasted = item.kind == CRYPT_ITEM_POTION && crypt->hp == crypt->max_hp;

        if (item.kind != CRYPT_ITEM_NONE)
            tile_set_add(wasted ? &ground.shunned : &ground.items, item.at);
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

static struct verdict best_move(const struct search *search, const struct crypt *crypt,
                                int32_t turns);

/* What one move costs, with the best that can follow it. */
static struct verdict weigh_move(const struct search *search, const struct crypt *before,
                                 const struct crypt *after, int32_t turns)
{
    const int32_t distance = distance_at(&search->to_target, after->player);
    const int32_t claws = (int32_t)(after->floor_claws - before->floor_claws);
    const bool struck = point_equal(after->player, before->player);
    struct verdict verdict = {.cost = distance - turns, .unhurt = true};

    if (after->status == STATUS_DEAD)
        verdict.cost = COST_OF_DEATH + turns;
    else if (after->status == STATUS_LEAVING)
        verdict.cost -= COST_OF_WRAITH * turns;
    else if (turns > 1)
        verdict = best_move(search, after, turns - 1);

    verdict.cost += COST_OF_CLAW * (before->hp - after->hp);
    if (struck)
        verdict.cost -= COST_OF_WRAITH;
    else
        verdict.cost += search->bot->visits[after->player.y][after->player.x];
    verdict.unhurt = verdict.unhurt && claws == 0;
    return verdict;
}

static struct verdict best_move(const struct search *search, const struct crypt *crypt,
                                int32_t turns)
{
    struct verdict best = {.cost = INT32_MAX};

    for (enum action action = ACTION_UP; action <= ACTION_RIGHT; action++) {
        struct crypt after = *crypt;

        if (crypt_step(&after, action, NULL) != REFUSAL_NONE)
            continue;

        const struct verdict verdict = weigh_move(search, crypt, &after, turns);

        if (verdict.cost < best.cost) {
            best = verdict;
            best.action = action;
        }
    }
    return best;
}

struct crypt_plan crypt_plan_move(const struct bot *bot, const struct game *game)
{
    struct search search = {.bot = bot, .target = choose_target(game)};
    struct crypt seen = game->crypt;

    /* The screen does not show where distant wraiths will wander. */
    seen.seed = 0;
    seen.wander_key = 0;
    distance_map_fill(&search.to_target, &seen.open, search.target);

    const struct verdict verdict = best_move(&search, &seen, skills[bot->skill].crypt_turns);

    return (struct crypt_plan){verdict.action, verdict.unhurt};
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
