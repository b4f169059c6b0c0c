/* The things that a player can walk to, by number, and the routes to them. */
#include <inttypes.h>

#include "bots/travel.h"
#include "frontend/plain/narrator.h"
#include "present/presenter.h"

bool places_find(const struct game *game, uint32_t number, struct point *at)
{
    const struct narrator *narrator = narrator_of(game);

    return number >= 1 && number <= narrator->place_count && narrator->find_place(game, number, at);
}

static bool must_fight(const struct game *game)
{
    return narrator_of(game)->must_fight != NULL && narrator_of(game)->must_fight(game);
}

static bool find_nearest_enemy(const struct game *game, struct point *at)
{
    const struct sightings enemies = survey_enemies(game);
    uint32_t least = UINT32_MAX;
    struct line route;

    for (uint32_t i = 0; i < enemies.count; i++) {
        if (travel_route(game, enemies.list[i].at, &route) && route.length < least) {
            least = route.length;
            *at = enemies.list[i].at;
        }
    }
    return least != UINT32_MAX;
}

bool places_goal(const struct game *game, struct point *at)
{
    if (must_fight(game))
        return find_nearest_enemy(game, at);

    struct places exits = travel_places(game, DESTINATION_EXIT);
    *at = exits.list[0];
    return exits.count > 0;
}

void places_list(struct output *out, const struct view *view)
{
    const struct game *game = view->game;
    struct point at;

    for (uint32_t number = 1; number <= narrator_of(game)->place_count; number++) {
        struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);
        struct line route;

        if (!places_find(game, number, &at))
            continue;
        narrator_of(game)->add_place(&line, game, number);
        text_add(&line, " It is ");
        add_offset(&line, game_standing(game).player, at);
        if (travel_route(game, at, &route) && route.length > 0)
            text_add(&line, ", %" PRIu32 " step%s", route.length, words_plural(route.length));
        say(out, "%" PRIu32 ". %s.", number, line.bytes);
    }
    say(out, "Type go or route, and a number.");
}

/* "3 left, 2 up": up to `most` straight stretches. */
static void add_stretches(struct text *line, const struct line *route, uint32_t most)
{
    for (uint32_t at = 0, reported = 0; at < route->length && reported < most; reported++) {
        uint32_t start = at;

        while (at < route->length && route->actions[at] == route->actions[start])
            at++;
        text_add(text_next_item(line, ", "), "%" PRIu32 " %s", at - start,
                 action_name(route->actions[start]));
    }
}

void places_route(struct output *out, const struct game *game, struct point target)
{
    struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);
    const char *name = obstacle_at(game, target);
    struct line route;

    if (!travel_route(game, target, &route)) {
        say(out, "No walk leads there.");
    } else if (route.length == 0) {
        say(out, "You are there.");
    } else {
        add_stretches(&line, &route, UINT32_MAX);
        say(out, "Route to the %s, %" PRIu32 " step%s: %s.", name != NULL ? name : "tile",
            route.length, words_plural(route.length), line.bytes);
    }
}

void places_directions(struct output *out, const struct game *game)
{
    struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);
    const bool fighting = must_fight(game);
    const char *name = fighting ? "Nearest enemy on foot" : narrator_of(game)->exit_name;
    struct point goal;
    struct line route;

    if (name == NULL || !places_goal(game, &goal) || !travel_route(game, goal, &route))
        return;

    /* With no detour to make, the offset in the list of threats already gives the way. */
    if (fighting && route.length == (uint32_t)point_distance(game_standing(game).player, goal))
        return;
    add_stretches(&line, &route, 1);
    say(out, "%s: %" PRIu32 " step%s, first %s.", name, route.length, words_plural(route.length),
        line.bytes);
}

uint64_t places_offers(const struct game *game)
{
    uint64_t offers = 0;
    struct point at;

    if (!game_class(game)->has_rooms || must_fight(game))
        return 0;
    for (uint32_t number = 1; number <= narrator_of(game)->place_count; number++)
        offers = offers << 1 | places_find(game, number, &at);
    return offers;
}
