#include "bots/travel.h"

#include "bots/guide.h"

struct places travel_places(const struct game *game, enum destination destination)
{
    const struct ground ground = guide_for(game)->ground(game);
    const struct tile_set *tiles = destination == DESTINATION_EXIT ? &ground.exits : &ground.items;

    return ground_places(&ground, tiles, game_standing(game).player);
}

bool travel_route(const struct game *game, struct point target, struct line *route)
{
    const struct ground ground = guide_for(game)->ground(game);
    struct point at = game_standing(game).player;
    struct distance_map map;

    route->length = 0;
    if (!point_on_grid(target) || !tile_set_has(&ground.walkable, target))
        return false;
    ground_distances(&ground, at, target, &map);
    if (distance_at(&map, at) == UNREACHABLE)
        return false;
    while (!point_equal(at, target)) {
        const enum direction direction = downhill(&map, at, target);

        route->actions[route->length++] = (uint8_t)action_step(direction);
        at = point_step(at, direction);
    }
    return true;
}

static bool step_is_calm(const struct game *game, enum action action)
{
    const struct guide *guide = guide_for(game);
    struct game after = *game;

    if (guide->threatened(game) || game_try(game, action).damage > 0)
        return false;
    if (game_step(&after, action, NULL) != REFUSAL_NONE)
        return false;
    if (game_standing(&after).status != STATUS_PLAYING)
        return true;
    return !guide->threatened(&after) && !action_set_has(traps_find(game), action);
}

enum travel_result travel_next(const struct game *game, struct point target, enum action *action)
{
    struct line route;

    if (game_standing(game).status != STATUS_PLAYING || !travel_route(game, target, &route))
        return TRAVEL_NO_ROUTE;
    if (route.length == 0)
        return TRAVEL_ARRIVED;
    if (!step_is_calm(game, route.actions[0]))
        return TRAVEL_DANGER;
    *action = route.actions[0];
    return TRAVEL_STEP;
}
