/* The Acolyte hides behind the ally nearest the player, and wards it. Its elite wards two. */
#include "engine/tower/enemies/hunt.h"

enum {
    DISTANCE_BEHIND = 2,
};

/* A wall, an urn or the player breaks the link, and so does a stun. */
static bool link_holds(const struct tower *tower, const struct enemy *acolyte,
                       const struct enemy *ally)
{
    if (acolyte->intent == INTENT_STUNNED || !enemy_stands(ally) || ally->kind == acolyte->kind)
        return false;

    const struct ray ray = ray_through(acolyte->at, ally->at);

    if (point_span(ray.slope) > hunt_numbers(tower, acolyte)->reach)
        return false;
    for (int32_t tiles = point_span(ray.slope) - 1; tiles > 0; tiles--) {
        const struct point at = ray_at(ray, tiles);

        if (!tower_unobstructed(tower, at) || point_equal(at, tower->player))
            return false;
    }
    return true;
}

bool tower_is_warded(const struct tower *tower, const struct enemy *enemy)
{
    for (const struct enemy *it = tower->enemies; it < tower->enemies + tower->enemy_slots; it++) {
        for (uint32_t i = 0; i < it->ally_count; i++) {
            if (&tower->enemies[it->allies[i]] == enemy && link_holds(tower, it, enemy))
                return true;
        }
    }
    return false;
}

/* Acolytes never ward each other, so one of them can always be hurt. */
static bool add_nearest_ally(const struct tower *tower, struct enemy *acolyte)
{
    int32_t least = INT32_MAX;

    for (uint8_t id = 0; id < tower->enemy_slots; id++) {
        const struct enemy *const ally = &tower->enemies[id];
        const int32_t distance = point_distance(ally->at, tower->player);

        if (enemy_stands(ally) && ally->kind != acolyte->kind && distance < least &&
            (acolyte->ally_count == 0 || acolyte->allies[0] != id)) {
            least = distance;
            acolyte->allies[acolyte->ally_count] = id;
        }
    }
    if (least == INT32_MAX)
        return false;
    acolyte->ally_count++;
    return true;
}

static void hunt(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    const struct tower *const tower = turn->tower;

    (void)paths;
    enemy->ally_count = 0;
    if (!add_nearest_ally(tower, enemy))
        return;
    if (enemy->elite)
        add_nearest_ally(tower, enemy);
    if (hunt_pauses(enemy))
        return;

    const struct point ally = tower->enemies[enemy->allies[0]].at;

    hunt_toward(turn, enemy,
                point_along(ally, axes_toward(tower->player, ally).major, DISTANCE_BEHIND));
    enemy->pause = (uint8_t)hunt_numbers(tower, enemy)->pause;
}

static void show_links(const struct marker *marker, const struct enemy *enemy)
{
    for (uint32_t i = 0; i < enemy->ally_count; i++) {
        const struct enemy *const ally = &marker->tower->enemies[enemy->allies[i]];

        if (!link_holds(marker->tower, enemy, ally))
            continue;

        const struct ray ray = ray_through(enemy->at, ally->at);
        struct mark *const mark = shape_begin(marker, MARK_LINK);

        mark->to = ally->at;
        for (int32_t tiles = point_span(ray.slope); tiles > 0; tiles--)
            shape_cover(marker->tower, mark, ray_at(ray, tiles));
    }
}

const struct enemy_class acolyte_class = {.hunt = hunt, .show = show_links, .ranged = true};
