/* The thief runs for gold until it can get no nearer to any, and then hunts. A strike wins it all.
 */
#include "engine/crypt/wraiths/wraiths.h"

/* The rest of its state counts the piles that it has taken. */
enum {
    HUNTING = 0x80,
};

bool thief_is_hunting(const struct wraith *wraith)
{
    return (wraith->state & HUNTING) != 0;
}

static uint8_t piles_taken(const struct wraith *wraith)
{
    return wraith->state & (HUNTING - 1);
}

/* It starts with one pile of its own, so that it is always worth a strike. */
uint32_t thief_purse(const struct crypt *crypt, const struct wraith *wraith)
{
    return (piles_taken(wraith) + 1U) * crypt->rules->gold_per_pile;
}

/* Ties go to the first in reading order, so that the board shows the choice. NULL for none. */
static struct crypt_item *nearest_pile(struct crypt *crypt, struct point from)
{
    struct crypt_item *nearest = NULL;
    int32_t least = INT32_MAX;

    for (struct crypt_item *item = crypt->items; item < crypt->items + CRYPT_ITEMS_MAX; item++) {
        const int32_t rank =
            point_distance(from, item->at) * GRID_TILES + item->at.y * GRID_WIDTH + item->at.x;

        if (item->kind == CRYPT_ITEM_GOLD && rank < least) {
            nearest = item;
            least = rank;
        }
    }
    return nearest;
}

/* Returns false if it got no nearer to any gold. */
static bool run_for_gold(struct crypt *crypt, struct wraith *wraith, struct events *events)
{
    struct crypt_item *const pile = nearest_pile(crypt, wraith->at);
    const struct point from = wraith->at;

    if (pile == NULL)
        return false;
    wraith_step_toward(crypt, wraith, pile->at);
    if (!point_equal(wraith->at, pile->at))
        return !point_equal(wraith->at, from);
    *pile = (struct crypt_item){.kind = CRYPT_ITEM_NONE};
    wraith->state++;
    crypt->stolen_piles++;
    events_add(events, (struct event){.kind = EVENT_THEFT,
                                      .subject = SUBJECT_THIEF,
                                      .id = (uint8_t)(wraith - crypt->wraiths),
                                      .to = wraith->at});
    return true;
}

/* It spends a turn in giving up, so that the player sees the change before it comes for them. */
static void act(struct crypt *crypt, struct wraith *wraith, const struct crypt_turn *turn)
{
    if (thief_is_hunting(wraith) || !crypt_within_chase(crypt, wraith->at) ||
        point_distance(wraith->at, crypt->player) == 1)
        wraith_hunt(crypt, wraith, turn);
    else if (!run_for_gold(crypt, wraith, turn->events))
        wraith->state |= HUNTING;
}

static void drop_purse(struct crypt *crypt, struct wraith *wraith, const struct crypt_turn *turn)
{
    const struct point at = point_step(crypt->player, action_direction(turn->action));
    const uint32_t purse = thief_purse(crypt, wraith);

    crypt->gold += purse;
    crypt->stolen_piles = (uint8_t)(crypt->stolen_piles - piles_taken(wraith));
    events_add(turn->events,
               (struct event){.kind = EVENT_GOLD, .from = at, .to = at, .amount = purse});
}

static enum parity parity(const struct wraith *wraith, int32_t distance)
{
    return thief_is_hunting(wraith) ? common_parity(distance) : PARITY_NONE;
}

const struct wraith_class thief = {
    .key = "thief",
    .subject = SUBJECT_THIEF,
    .takes_gold = true,
    .act = act,
    .defeated = drop_purse,
    .parity = parity,
};
