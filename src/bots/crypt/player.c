#include "bots/crypt/player.h"

/* Costs, in steps of walking. */
enum {
    COST_OF_CLAW = 60,
    COST_OF_DEATH = 100000,
    COST_OF_WRAITH = 3,
    COST_OF_COIN = 4,
    COST_OF_SPENDING = 20,
    HEALING_WALK_MOST = 12,
};

/* The most turns that each greed adds to the walk to the gate, for one pile. */
static const int32_t gold_detours[GREED_COUNT] = {
    [GREED_NONE] = -1, [GREED_SLIGHT] = 2, [GREED_KEEN] = 6, [GREED_ANY] = GRID_TILES};

struct move_search {
    const struct bot *bot;
    bool wants_gold;
    struct distance_map to_target;
};

static bool would_heal(const struct crypt *crypt, enum crypt_item_kind kind)
{
    if (kind == CRYPT_ITEM_SHRINE)
        return crypt_shrine_serves(crypt);
    return kind == CRYPT_ITEM_POTION && crypt->hp < crypt->max_hp;
}

/* A walk goes round what it would use up unasked. */
struct walk_map crypt_ground(const struct game *game)
{
    const struct crypt *crypt = &game->crypt;
    struct walk_map ground = {.walkable = crypt_ever_open(crypt)};

    ground.obstacles = tile_set_without(&ground.walkable, &crypt->open);
    tile_set_add(&ground.exits, crypt->gate);
    for (uint32_t index = 0; index < CRYPT_ITEMS_MAX; index++) {
        const struct crypt_item item = crypt->items[index];
        const bool heals = would_heal(crypt, item.kind);

        if (item.kind == CRYPT_ITEM_GOLD || heals)
            tile_set_add(&ground.items, item.at);
        if (item.kind == (heals ? CRYPT_ITEM_SHRINE : CRYPT_ITEM_POTION))
            tile_set_add(&ground.avoided, item.at);
    }
    return ground;
}

/* Near healing when hurt, then the nearest gold that its greed allows, and otherwise the gate. */
static void choose_target(struct move_search *search, const struct crypt *crypt)
{
    const struct tile_set ever_open = crypt_ever_open(crypt);
    struct tile_set before_gate = ever_open;
    struct distance_map from_player;
    const struct crypt_item *target = NULL;
    int32_t least = INT32_MAX;

    distance_map_fill(&search->to_target, &ever_open, crypt->gate);
    if (crypt->hp == crypt->max_hp && !search->wants_gold)
        return;
    if (search->wants_gold)
        tile_set_remove(&before_gate, crypt->gate);
    distance_map_fill(&from_player, &before_gate, crypt->player);
    for (const struct crypt_item *item = crypt->items; item < crypt->items + CRYPT_ITEMS_MAX;
         item++) {
        const int32_t walk = distance_at(&from_player, item->at);
        const int32_t detour = walk + distance_at(&search->to_target, item->at) -
                               distance_at(&search->to_target, crypt->player);
        const bool heals = would_heal(crypt, item->kind) && walk <= HEALING_WALK_MOST;
        const bool pays = item->kind == CRYPT_ITEM_GOLD && search->wants_gold &&
                          detour <= gold_detours[search->bot->habits.greed];
        const int32_t rank = heals ? walk : HEALING_WALK_MOST + 1 + walk;

        if ((heals || pays) && rank < least) {
            least = rank;
            target = item;
        }
    }
    if (target != NULL)
        distance_map_fill(&search->to_target, search->wants_gold ? &before_gate : &ever_open,
                          target->at);
}

static struct crypt_plan best_move(const struct move_search *search, const struct crypt *crypt,
                                   int32_t turns);

/* Gold is worth more when taken sooner, or a bot that looks far ahead would keep putting it off. */
static int32_t cost_in_gold(const struct move_search *search, const struct crypt *before,
                            const struct crypt *after, int32_t turns)
{
    if (after->gold < before->gold)
        return COST_OF_SPENDING;
    if (after->gold > before->gold && search->wants_gold)
        return -COST_OF_COIN * (int32_t)(after->gold - before->gold) - 2 * turns;
    return 0;
}

/* What one move costs, with the best that can follow it. */
static struct crypt_plan weigh_move(const struct move_search *search, const struct crypt *before,
                                    enum action action, int32_t turns)
{
    struct crypt played = *before;
    const struct crypt *const after = &played;

    if (crypt_step(&played, action, NULL) != REFUSAL_NONE)
        return (struct crypt_plan){.cost = INT32_MAX};

    const int32_t distance = distance_at(&search->to_target, after->player);
    const int32_t claws = (int32_t)(after->floor_claws - before->floor_claws);
    const bool struck =
        action_is_step(action) &&
        crypt_wraith_at(before, point_step(before->player, action_direction(action)));
    struct crypt_plan plan = {.cost = distance - turns, .unhurt = true};

    if (after->status == STATUS_DEAD)
        plan.cost = COST_OF_DEATH + turns;
    else if (after->status == STATUS_LEAVING)
        plan.cost -= COST_OF_WRAITH * turns;
    else if (turns > 1)
        plan = best_move(search, after, turns - 1);

    plan.cost +=
        COST_OF_CLAW * (before->hp - after->hp) + cost_in_gold(search, before, after, turns);
    if (struck)
        plan.cost -= COST_OF_WRAITH;
    else
        plan.cost += search->bot->visits[after->player.y][after->player.x];
    plan.unhurt = plan.unhurt && claws == 0;
    plan.action = action;
    return plan;
}

static struct crypt_plan best_move(const struct move_search *search, const struct crypt *crypt,
                                   int32_t turns)
{
    struct crypt_plan best = {.cost = INT32_MAX};

    for (enum action action = ACTION_UP; action <= ACTION_RIGHT; action++) {
        const struct crypt_plan plan = weigh_move(search, crypt, action, turns);

        if (plan.cost < best.cost)
            best = plan;
    }
    if (best.unhurt || search->bot->habits.banned == VERB_WAIT)
        return best;

    const struct crypt_plan wait = weigh_move(search, crypt, ACTION_WAIT, turns);

    return wait.cost < best.cost ? wait : best;
}

struct crypt_plan crypt_plan_move(const struct bot *bot, const struct game *game)
{
    struct move_search search = {.bot = bot,
                                 .wants_gold = game->crypt.rules->wait_price > 0 &&
                                               bot->habits.greed != GREED_NONE};
    struct crypt seen = game->crypt;

    /* The screen does not show where distant wraiths will wander. */
    seen.seed = 0;
    seen.wander_key = 0;
    choose_target(&search, &seen);
    return best_move(&search, &seen, skills[bot->skill].turns);
}

static enum action slip(struct bot *bot, const struct crypt *crypt)
{
    enum action open[DIRECTION_COUNT] = {0};
    uint32_t count = 0;

    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        struct crypt after = *crypt;

        if (crypt_step(&after, action_step(direction), NULL) == REFUSAL_NONE)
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
