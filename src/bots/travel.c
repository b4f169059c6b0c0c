#include "bots/travel.h"

#include "bots/guide.h"

/* Keeps the list sorted, and drops the farthest when it is full. */
static void insert_place(struct places *places, const struct distance_map *map, struct point place)
{
    uint32_t slot = places->count;

    if (places->count < PLACES_MAX)
        places->count++;
    for (; slot > 0 && distance_at(map, places->list[slot - 1]) > distance_at(map, place); slot--) {
        if (slot < PLACES_MAX)
            places->list[slot] = places->list[slot - 1];
    }
    if (slot < PLACES_MAX)
        places->list[slot] = place;
}

static struct places ground_places(const struct walk_map *ground, const struct tile_set *tiles,
                                   struct point from)
{
    const uint32_t count = tile_set_count(tiles);
    struct places places = {0};
    struct distance_map map;

    distance_map_fill(&map, &ground->walkable, from);
    for (uint32_t index = 0; index < count; index++) {
        const struct point place = tile_set_member(tiles, index);

        if (!point_equal(place, from) && distance_at(&map, place) != UNREACHABLE)
            insert_place(&places, &map, place);
    }
    return places;
}

struct places travel_places(const struct game *game, enum destination destination)
{
    const struct walk_map ground = guide_for(game)->ground(game);
    const struct tile_set *tiles = destination == DESTINATION_EXIT ? &ground.exits : &ground.items;

    return ground_places(&ground, tiles, game_standing(game).player);
}

bool travel_route(const struct game *game, struct point target, struct line *route)
{
    const struct walk_map ground = guide_for(game)->ground(game);

    return ground_route(&ground, game_standing(game).player, target, route);
}

static bool step_is_safe(const struct game *game, enum action action)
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

    const struct walk_map ground = guide_for(game)->ground(game);

    if (tile_set_has(&ground.obstacles,
                     point_step(game_standing(game).player, action_direction(route.actions[0]))))
        return TRAVEL_BLOCKED;
    if (!step_is_safe(game, route.actions[0]))
        return TRAVEL_DANGER;
    *action = route.actions[0];
    return TRAVEL_STEP;
}
