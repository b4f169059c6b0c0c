/* What a bot takes in a quiet room. Its choice stays the same while it walks there. */
#include "bots/tower/internal.h"

enum {
    VALUE_OF_RELIC = 2000,
    VALUE_OF_UPGRADE = 800,
    VALUE_OF_FAMILY = 3000,     /* to a bot that was told to build it */
    VALUE_OF_SAME_FAMILY = 200, /* for each relic of its family that is already held */
    VALUE_OF_LIKING = 800,      /* at most: like people, each bot has favourites */
    VALUE_OF_MAX_HP = 400,
    VALUE_OF_HARDER_ROOM = -300,
    VALUE_OF_OBJECTIVE_RELIC = 4500, /* about a chest of gold, which buys less than a relic */
    TOOL_LOYALTY = 300,              /* how much more it must like a tool to pay for it */
    LOW_HP = 2,
};

static const uint8_t tag_of_verb[VERB_COUNT] = {
    [VERB_DASH] = TAG_DASH,
    [VERB_LIGHT_ATTACK] = TAG_LUNGE,
    [VERB_SLAM] = TAG_SLAM,
    [VERB_TOOL] = TAG_TOOL,
};

static int32_t relics_held_with(const struct tower *tower, uint8_t tags)
{
    int32_t count = 0;

    for (uint32_t relic = 0; relic < tower_rules_of(tower)->relic_count; relic++)
        count += tower_holds(tower, relic) && (tower_rules_of(tower)->relics[relic].tags & tags);
    return count;
}

static int32_t liking_for(const struct bot *bot, struct gift gift)
{
    return (int32_t)hash_below(hash_add(hash_add(~bot->dice.key, gift.kind), gift.which),
                               VALUE_OF_LIKING);
}

static int32_t value_of_tool(const struct bot *bot, const struct tower *tower, struct gift gift)
{
    if (tower->tool == TOOL_NONE)
        return VALUE_OF_RELIC;
    if (bot->habits.banned == VERB_TOOL)
        return 0;
    return liking_for(bot, gift) - TOOL_LOYALTY -
           liking_for(bot, (struct gift){.kind = GIFT_TOOL, .which = tower->tool});
}

static int32_t value_of_perk(const struct bot *bot, const struct tower *tower, struct gift gift)
{
    const struct tower_rules *rules = tower_rules_of(tower);
    const bool is_relic = gift.kind == GIFT_RELIC;
    const uint8_t tags = (is_relic ? rules->relics : rules->upgrades)[gift.which].tags;
    struct tower with = *tower;

    if (tags & tag_of_verb[bot->habits.banned])
        return 1;
    tower_grant(&with, gift);
    return (is_relic ? VALUE_OF_RELIC : VALUE_OF_UPGRADE) +
           (tags & bot->habits.family ? VALUE_OF_FAMILY : 0) +
           VALUE_OF_SAME_FAMILY * relics_held_with(tower, tags & FAMILY_TAGS) +
           liking_for(bot, gift) + (value_of_health(&with) - value_of_health(tower)) / 2;
}

static int32_t value_of_gift(const struct bot *bot, const struct tower *tower, struct gift gift)
{
    if (gift.kind == GIFT_RELIC || gift.kind == GIFT_UPGRADE)
        return value_of_perk(bot, tower, gift);
    if (gift.kind == GIFT_TOOL)
        return value_of_tool(bot, tower, gift);

    const struct tower_rules *rules = tower_rules_of(tower);
    const int32_t missing = tower->max_hp - tower->hp;
    const int32_t healing = (int32_t)tower_healing(tower, gift);
    const int32_t healed = healing < missing ? healing : missing;

    /* Gold is worth half the healing that it would buy. */
    return healed * VALUE_OF_HP * (tower->hp <= LOW_HP ? 2 : 1) +
           gift.gold * VALUE_OF_HP * rules->shop_heal / (2 * rules->shop_heal_price + 1);
}

/* Not above 0 for an item that is better left. */
static int32_t value_of_item(const struct bot *bot, const struct tower *tower,
                             const struct item *item)
{
    if (tower_take_refusal(tower, item) != REFUSAL_NONE)
        return 0;

    const int32_t value = value_of_gift(bot, tower, item->gift);

    if (item->kind != ITEM_GOOD)
        return value > 0 ? value : 1;

    const int32_t blood = (int32_t)tower_blood_cost(tower, item);
    const int32_t max_hp = tower->max_hp - blood;
    const int32_t lost = tower->hp > max_hp ? tower->hp - max_hp : 0;

    return blood > 0 && max_hp <= LOW_HP + 1 ? 0
                                             : value - VALUE_OF_MAX_HP * blood - VALUE_OF_HP * lost;
}

static int32_t value_of_door(const struct bot *bot, const struct tower *tower,
                             const struct item *door)
{
    const struct plan *beyond = &tower->exits[door->door];
    const int32_t value = beyond->objective != OBJECTIVE_NONE
                              ? VALUE_OF_OBJECTIVE_RELIC
                              : value_of_gift(bot, tower, tower_chest_gift(tower, beyond->reward));

    return value + (beyond->harder ? VALUE_OF_HARDER_ROOM : 0);
}

/* The door or other item that has the highest value, if that is above `least`. */
static const struct item *best_item(const struct bot *bot, const struct tower *tower, bool door,
                                    int32_t least)
{
    const struct item *best = NULL;

    for (const struct item *item = tower->items; item < tower->items + TOWER_ITEMS_MAX; item++) {
        if (item->kind == ITEM_NONE || (item->kind == ITEM_DOOR) != door)
            continue;

        const int32_t value =
            door ? value_of_door(bot, tower, item) : value_of_item(bot, tower, item);

        if (value > least) {
            least = value;
            best = item;
        }
    }
    return best;
}

const struct item *pickup_next(const struct bot *bot, const struct tower *tower)
{
    const struct item *item = best_item(bot, tower, false, 0);

    return item != NULL ? item : best_item(bot, tower, true, INT32_MIN);
}
