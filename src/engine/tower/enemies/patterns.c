/* The attacks of bosses: what each marks, and what it leaves behind. */
#include "engine/tower/enemies/hunt.h"

#include "engine/array.h"

static const enum mark_kind mark_kinds[PATTERN_COUNT] = {
    [PATTERN_RING] = MARK_CLAW,   [PATTERN_RUSH] = MARK_RUSH,     [PATTERN_FAN] = MARK_BOLT,
    [PATTERN_CROSS] = MARK_LASER, [PATTERN_BROOD] = MARK_HATCH,   [PATTERN_SPIT] = MARK_BURST,
    [PATTERN_WEB] = MARK_WEB,     [PATTERN_LEAP] = MARK_POUNCE,   [PATTERN_WALL] = MARK_WALL,
    [PATTERN_PIT] = MARK_PIT,     [PATTERN_TREMOR] = MARK_TREMOR,
};

static bool uses(const struct tower *tower, enum pattern pattern)
{
    return (tower_boss_patterns(tower) >> pattern & 1U) != 0;
}

static void add_on_grid(struct tile_set *tiles, struct point at)
{
    if (point_on_grid(at))
        tile_set_add(tiles, at);
}

/* Eggs lie on all sides of the target. Where there is no floor, they take another place. */
static struct tile_set egg_tiles(const struct tower *tower, struct point target, int32_t eggs)
{
    static const struct point offsets[] = {{2, 1},  {-2, -1}, {-1, 2}, {1, -2},
                                           {2, -1}, {-2, 1},  {1, 2},  {-1, -2}};
    struct tile_set tiles = {0};

    for (uint32_t i = 0; i < COUNT_OF(offsets) && eggs > 0; i++) {
        const struct point at = point_add(target, offsets[i]);

        if (point_on_grid(at) && tile_set_has(&tower->open, at)) {
            tile_set_add(&tiles, at);
            eggs--;
        }
    }
    return tiles;
}

/* Through the target, and across the boss's way to it. */
static struct tile_set wall_tiles(const struct enemy *boss, int32_t reach)
{
    const struct point front = enemy_nearest_tile(boss, boss->target);
    const struct point across = point_sideways(axes_toward(front, boss->target).major);
    struct tile_set tiles = {0};

    for (int32_t side = -reach; side <= reach; side++)
        add_on_grid(&tiles, point_along(boss->target, across, side));
    return tiles;
}

/* For the patterns that are laid round the target. */
static struct tile_set tiles_of(const struct tower *tower, const struct enemy *boss,
                                enum pattern pattern)
{
    static const enum figure_shape shapes[PATTERN_COUNT] = {
        [PATTERN_SPIT] = FIGURE_SQUARE,   [PATTERN_WEB] = FIGURE_DIAGONALS,
        [PATTERN_LEAP] = FIGURE_PLUS,     [PATTERN_PIT] = FIGURE_PLUS,
        [PATTERN_TREMOR] = FIGURE_CHECKS,
    };
    const int32_t size = tower_rules_of(tower)->patterns[pattern].size;

    if (pattern == PATTERN_BROOD)
        return egg_tiles(tower, boss->target, size);
    if (pattern == PATTERN_WALL)
        return wall_tiles(boss, size);
    return figure_tiles(shapes[pattern], boss->target, size);
}

void patterns_hunt(struct turn *turn, struct paths *paths, struct enemy *boss, int32_t steps)
{
    const uint32_t patterns = tower_boss_patterns(turn->tower);

    hunt_approach(turn, paths, boss, steps);
    for (enum pattern pattern = 0; patterns >> pattern != 0; pattern++) {
        if ((patterns >> pattern & 1U) != 0)
            hunt_mark(turn, boss, mark_kinds[pattern]);
    }
}

void patterns_mark(const struct marker *plain, const struct enemy *boss)
{
    const uint32_t patterns = tower_boss_patterns(plain->tower);
    struct marker marker = *plain;

    for (enum pattern pattern = 0; patterns >> pattern != 0; pattern++) {
        const struct pattern_rules *const row = &tower_rules_of(marker.tower)->patterns[pattern];

        if ((patterns >> pattern & 1U) == 0 || pattern == PATTERN_FAN)
            continue;
        marker.damage = row->damage;
        if (pattern == PATTERN_RING)
            shape_ring(&marker, MARK_CLAW, row->size);
        else if (pattern == PATTERN_RUSH)
            shape_rush(&marker, boss->target, row->size);
        else if (pattern == PATTERN_CROSS)
            shape_crosses(&marker, boss->target, row->size);
        else
            shape_figure(&marker, mark_kinds[pattern], boss->target,
                         tiles_of(marker.tower, boss, pattern));
    }
}

struct volley patterns_volley(const struct tower *tower, const struct enemy *boss)
{
    const struct pattern_rules *const fan = &tower_rules_of(tower)->patterns[PATTERN_FAN];

    (void)boss;
    return (struct volley){uses(tower, PATTERN_FAN) ? fan->size : 0, fan->damage};
}

static void hatch_eggs(struct turn *turn, struct tile_set eggs)
{
    for (uint32_t i = 0; i < tile_set_count(&eggs); i++)
        arrivals_hatch(turn, tile_set_member(&eggs, i), false);
}

static void follow(struct turn *turn, struct enemy *boss, enum pattern pattern)
{
    if (pattern == PATTERN_RUSH)
        hunt_rush(turn, boss);
    else if (pattern == PATTERN_LEAP)
        hunt_leap(turn, boss);
    else if (pattern == PATTERN_BROOD)
        hatch_eggs(turn, tiles_of(turn->tower, boss, pattern));
    else if (pattern == PATTERN_WEB)
        hunt_spin(turn->tower, tiles_of(turn->tower, boss, pattern));
    else if (pattern == PATTERN_WALL || pattern == PATTERN_PIT)
        mason_build(turn, tiles_of(turn->tower, boss, pattern), pattern == PATTERN_PIT);
}

void patterns_after_attack(struct turn *turn, struct enemy *boss)
{
    struct boss_fight *const fight = &turn->tower->boss;
    const uint32_t patterns = tower_boss_patterns(turn->tower);

    for (enum pattern pattern = 0; patterns >> pattern != 0; pattern++) {
        if ((patterns >> pattern & 1U) != 0)
            follow(turn, boss, pattern);
    }
    fight->beat = (uint8_t)((fight->beat + 1) % BOSS_BEATS);
    if (fight->beat != 0)
        combat_halt(turn, boss, INTENT_HUNTING, 0);
}

void patterns_deal(struct plan *plan, struct stream *stream,
                   const uint8_t pairs[BOSS_PHASES][BOSS_BEATS])
{
    uint8_t order[BOSS_PHASES] = {0, 1, 2};

    stream_shuffle(stream, order, BOSS_PHASES);
    for (uint32_t phase = 0; phase < BOSS_PHASES; phase++)
        memcpy(plan->patterns[phase], pairs[order[phase]], BOSS_BEATS);
}
