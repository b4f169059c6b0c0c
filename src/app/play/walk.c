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

static bool step(struct session *session)
{
    const struct point target = session->walk.target;
    enum action action;
    const enum travel_result result = travel_next(session_game(session), target, &action);

    if (result == TRAVEL_DANGER)
        session_say(session, TONE_STRONG, "You stop: an enemy is too near");
    else if (result == TRAVEL_NO_ROUTE)
        session_say(session, TONE_PLAIN, "No way leads there");
    if (result != TRAVEL_STEP || !turn_play(session, action) ||
        session_scope(session) == SCOPE_ENDED)
        return false;

    const struct standing standing = game_standing(session_game(session));

    return standing.stage_turn > 0 && !point_equal(standing.player, target);
}

void walk_on(struct session *session)
{
    const bool at_once = session->line_by_line || session->settings->reduced_motion;

    do
        session->walk.going = step(session);
    while (session->walk.going && at_once);
    if (!session->walk.going)
        tips_give(session);
    session->walk.next_at = session->now + STEP_MILLISECONDS;
}

bool walk_finish(struct session *session)
{
    while (session->walk.going)
        walk_on(session);
    return session_scope(session) != SCOPE_ENDED && session->run != NULL &&
           point_equal(game_standing(session_game(session)).player, session->walk.target);
}

void walk_to(struct session *session, enum destination destination)
{
    const struct game *game = session_game(session);
    const struct places places = travel_places(game, destination);
    const bool there = stands_on(game, destination);

    session->intention = (struct intention){0};
    if (places.count > 0) {
        session->walk.target =
            there ? next_in_round(&places, game_standing(game).player) : places.list[0];
        session->walk.going = true;
        walk_on(session);
    } else if (there) {
        session_say(session, TONE_PLAIN, "You are there: %s takes it",
                    controls_key(session, COMMAND_TAKE));
    } else {
        session_say(session, TONE_PLAIN, "%s",
                    destination == DESTINATION_EXIT ? "No door is open yet"
                                                    : "There is nothing here worth fetching");
    }
}
