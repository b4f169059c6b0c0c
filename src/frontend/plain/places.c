#include "frontend/plain/places.h"

#include <inttypes.h>

#include "bots/travel.h"
#include "frontend/plain/bearings.h"
#include "present/tower/describe.h"
#include "present/words.h"

enum {
    NUMBER_MAX = CRYPT_ITEMS_MAX + 1 > TOWER_ITEMS_MAX ? CRYPT_ITEMS_MAX + 1 : TOWER_ITEMS_MAX,
};

bool places_find(const struct game *game, uint32_t number, struct point *at)
{
    if (game->setup.mode == MODE_TOWER) {
        if (number == 0 || number > TOWER_ITEMS_MAX)
            return false;
        *at = game->tower.items[number - 1].at;
        return tower_item_shown(&game->tower, &game->tower.items[number - 1]);
    }
    if (number < 2 || number > CRYPT_ITEMS_MAX + 1) {
        *at = game->crypt.gate;
        return number == 1;
    }
    *at = game->crypt.items[number - 2].at;
    return game->crypt.items[number - 2].kind != CRYPT_ITEM_NONE;
}

static bool find_nearest_enemy(const struct game *game, struct point *at)
{
    const struct tower *tower = &game->tower;
    uint32_t least = UINT32_MAX;
    struct line route;

    for (const struct enemy *enemy = tower->enemies; enemy < tower->enemies + tower->enemy_slots;
         enemy++) {
        if (enemy_present(enemy) && travel_route(game, enemy->at, &route) && route.length < least) {
            least = route.length;
            *at = enemy->at;
        }
    }
    return least != UINT32_MAX;
}

bool places_goal(const struct game *game, struct point *at)
{
    if (game->setup.mode == MODE_TOWER && tower_fighting(&game->tower))
        return find_nearest_enemy(game, at);

    struct places exits = travel_places(game, DESTINATION_EXIT);
    *at = exits.list[0];
    return exits.count > 0;
}

static void add_place(struct text *line, const struct game *game, uint32_t number)
{
    if (game->setup.mode == MODE_TOWER)
        tower_describe_item(line, &game->tower, &game->tower.items[number - 1]);
    else if (number == 1)
        text_add(line, "The gate.");
    else
        text_add(line,
                 game->crypt.items[number - 2].kind == CRYPT_ITEM_GOLD ? "Gold." : "A potion.");
}

void places_list(struct voice *voice, const struct game *game)
{
    struct point at;

    for (uint32_t number = 1; number <= NUMBER_MAX; number++) {
        struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);
        struct line route;

        if (!places_find(game, number, &at))
            continue;
        add_place(&line, game, number);
        text_add(&line, " It is ");
        bearings_add_offset(&line, game_standing(game).player, at);
        if (travel_route(game, at, &route) && route.length > 0)
            text_add(&line, ", %" PRIu32 " step%s", route.length, words_plural(route.length));
        say(voice, "%" PRIu32 ". %s.", number, line.bytes);
    }
    say(voice, "Type go or route, and a number.");
}

/* "3 left, 2 up": up to `most` straight stretches. */
static void add_stretches(struct text *line, const struct line *route, uint32_t most)
{
    for (uint32_t at = 0, told = 0; at < route->length && told < most; told++) {
        uint32_t start = at;

        while (at < route->length && route->actions[at] == route->actions[start])
            at++;
        text_add(line, "%s%" PRIu32 " %s", told > 0 ? ", " : "", at - start,
                 action_name(route->actions[start]));
    }
}

void places_route(struct voice *voice, const struct game *game, struct point target)
{
    struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);
    const char *name = bearings_obstacle(game, target);
    struct line route;

    if (!travel_route(game, target, &route)) {
        say(voice, "No walk leads there.");
    } else if (route.length == 0) {
        say(voice, "You are there.");
    } else {
        add_stretches(&line, &route, UINT32_MAX);
        say(voice, "Route to the %s, %" PRIu32 " step%s: %s.", name != NULL ? name : "tile",
            route.length, words_plural(route.length), line.bytes);
    }
}

void places_way_on(struct voice *voice, const struct game *game)
{
    struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);
    bool in_crypt = game->setup.mode == MODE_CRYPT;
    struct point goal;
    struct line route;

    if ((!in_crypt && !tower_fighting(&game->tower)) || !places_goal(game, &goal) ||
        !travel_route(game, goal, &route))
        return;

    /* An enemy that can be walked straight at has been placed well enough. */
    if (!in_crypt && route.length == (uint32_t)point_distance(game->tower.player, goal))
        return;
    add_stretches(&line, &route, 1);
    say(voice, "%s: %" PRIu32 " step%s, first %s.", in_crypt ? "Gate" : "Nearest enemy on foot",
        route.length, words_plural(route.length), line.bytes);
}

uint64_t places_offers(const struct game *game)
{
    uint64_t offers = 0;
    struct point at;

    if (game->setup.mode == MODE_CRYPT || tower_fighting(&game->tower))
        return 0;
    for (uint32_t number = 1; number <= NUMBER_MAX; number++)
        offers = offers << 1 | places_find(game, number, &at);
    return offers;
}
