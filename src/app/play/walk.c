/* The travel keys. */
#include "app/modes/hooks.h"
#include "app/play/play.h"

enum {
    STEP_MILLISECONDS = 30,
};

static uint32_t reading_order_from(struct point from, struct point to)
{
    return (uint32_t)((to.y - from.y) * GRID_WIDTH + to.x - from.x + GRID_TILES) % GRID_TILES;
}

/* Goes in reading order, since going to the nearest could visit two of three goods for ever. */
static struct point next_in_round(const struct places *places, struct point from)
{
    struct point next = places->list[0];

    for (uint32_t i = 1; i < places->count; i++)
        if (reading_order_from(from, places->list[i]) < reading_order_from(from, next))
            next = places->list[i];
    return next;
}

bool walk_next(struct play *play, enum action *action)
{
    struct walk *walk = &play->walk;

    if (!walk->going || (!walk->at_once && play->ui->now < walk->next_at))
        return false;

    const enum travel_result result = travel_next(play->game, walk->target, action);

    if (result == TRAVEL_DANGER)
        ui_say(play->ui, TONE_STRONG, "You stop: an enemy is too near");
    else if (result == TRAVEL_BLOCKED)
        ui_say(play->ui, TONE_PLAIN, "You stop: something is in the way");
    else if (result == TRAVEL_NO_ROUTE)
        ui_say(play->ui, TONE_PLAIN, "No way leads there");
    walk->next_at = play->ui->now + STEP_MILLISECONDS;
    walk->going = result == TRAVEL_STEP;
    return walk->going;
}

bool walk_has_arrived(const struct play *play)
{
    return point_equal(game_standing(play->game).player, play->walk.target);
}

bool walk_begin(struct play *play, enum destination destination)
{
    const struct game *game = play->game;
    const struct places places = travel_places(game, destination);
    const struct mode_hooks *hooks = hooks_of(game->setup.mode);
    const bool there = hooks->stands_on != NULL && hooks->stands_on(game, destination);

    play->intention = (struct intention){0};
    if (places.count > 0) {
        play->walk = (struct walk){
            .going = true,
            .at_once = !play->ui->medium.redraws || play->ui->settings->reduced_motion,
            .target = there ? next_in_round(&places, game_standing(game).player) : places.list[0],
            .next_at = play->ui->now,
        };
    } else if (there) {
        ui_say(play->ui, TONE_PLAIN, "You are there: %s takes it", ui_key(play->ui, COMMAND_TAKE));
    } else {
        ui_say(play->ui, TONE_PLAIN, "%s",
               destination == DESTINATION_EXIT ? "No door is open yet"
                                               : "There is nothing here worth fetching");
    }
    return places.count > 0;
}
