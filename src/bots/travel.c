#include "bots/travel.h"

#include "bots/guide.h"

static void fill_between(struct distance_map *map, struct tile_set open, struct point from,
                         struct point target)
{
    tile_set_add(&open, from);
    tile_set_add(&open, target);
    distance_map_fill(map, &open, target);
}

static void ground_distances(const struct ground *ground, struct point from, struct point target,
                             struct distance_map *map)
{
    const struct tile_set inside = tile_set_without(&ground->walkable, &ground->exits);

    fill_between(map, tile_set_without(&inside, &ground->shunned), from, target);
    if (distance_at(map, from) == UNREACHABLE)
        fill_between(map, inside, from, target);
}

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

static struct places ground_places(const struct ground *ground, const struct tile_set *tiles,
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

/* Of equally short ways, it takes the one that heads most directly for the target. */
static enum direction downhill(const struct distance_map *map, struct point from,
                               struct point target)
{
    const struct point straight = point_add(from, axes_toward(from, target).major);
    enum direction best = DIRECTION_UP;

    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const struct point next = point_step(from, direction);

        if (distance_at(map, next) >= distance_at(map, from))
            continue;
        if (point_equal(next, straight))
            return direction;
        best = direction;
    }
    return best;
}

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
