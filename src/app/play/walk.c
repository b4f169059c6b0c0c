#include "app/play/walk.h"

#include "app/play/tips.h"
#include "app/play/turn.h"
#include "app/state.h"

enum {
    STEP_MILLISECONDS = 30,
};

static uint32_t reading_order_from(struct point from, struct point to)
{
    return (uint32_t)((to.y - from.y) * GRID_WIDTH + to.x - from.x + GRID_TILES) % GRID_TILES;
}

static bool stands_on(const struct game *game, enum destination destination)
{
    if (game->setup.mode != MODE_TOWER)
        return false;

    const struct item *item = tower_item_at(&game->tower, game->tower.player);

    return item != NULL && (item->kind == ITEM_DOOR) == (destination == DESTINATION_EXIT);
}

/* Always going to the nearest would rock between two goods of three. */
static struct point next_in_round(const struct places *places, struct point from)
{
    struct point next = places->list[0];

    for (uint32_t i = 1; i < places->count; i++)
        if (reading_order_from(from, places->list[i]) < reading_order_from(from, next))
            next = places->list[i];
    return next;
}

static bool step(struct sitting *sitting)
{
    const struct point target = sitting->walk.target;
    enum action action;
    const enum travel_result result = travel_next(sitting_game(sitting), target, &action);

    if (result == TRAVEL_DANGER)
        sitting_say(sitting, TONE_STRONG, "You stop: an enemy is too near");
    else if (result == TRAVEL_NO_ROUTE)
        sitting_say(sitting, TONE_PLAIN, "No way leads there");
    if (result != TRAVEL_STEP || !turn_play(sitting, action) ||
        sitting_scope(sitting) == SCOPE_ENDED)
        return false;

    const struct standing standing = game_standing(sitting_game(sitting));

    return standing.stage_turn > 0 && !point_equal(standing.player, target);
}

void walk_on(struct sitting *sitting)
{
    const bool at_once = sitting->line_by_line || sitting->settings->reduced_motion;

    do
        sitting->walk.going = step(sitting);
    while (sitting->walk.going && at_once);
    if (!sitting->walk.going)
        tips_give(sitting);
    sitting->walk.next_at = sitting->now + STEP_MILLISECONDS;
}

bool walk_finish(struct sitting *sitting)
{
    while (sitting->walk.going)
        walk_on(sitting);
    return sitting_scope(sitting) != SCOPE_ENDED && sitting->run != NULL &&
           point_equal(game_standing(sitting_game(sitting)).player, sitting->walk.target);
}

void walk_to(struct sitting *sitting, enum destination destination)
{
    const struct game *game = sitting_game(sitting);
    const struct places places = travel_places(game, destination);
    const bool there = stands_on(game, destination);

    sitting->intention = (struct intention){0};
    if (places.count > 0) {
        sitting->walk.target =
            there ? next_in_round(&places, game_standing(game).player) : places.list[0];
        sitting->walk.going = true;
        walk_on(sitting);
    } else if (there) {
        sitting_say(sitting, TONE_PLAIN, "You are there: %s takes it",
                    controls_key(sitting, COMMAND_TAKE));
    } else {
        sitting_say(sitting, TONE_PLAIN, "%s",
                    destination == DESTINATION_EXIT ? "No door is open yet"
                                                    : "There is nothing here worth fetching");
    }
}
