/* The Mason rebuilds its room round the player, with walls and gaps that stay a while. */
#include "engine/tower/enemies/hunt.h"

/* No work may cut off any floor, nor the floor that an urn will leave when it bursts. */
static bool can_build(const struct tower *tower, struct point at)
{
    struct tile_set rest = tower->open;

    if (!tower_free(tower, at) || tile_set_has(&tower->spikes, at))
        return false;
    for (uint32_t i = 0; i < tower->urn_count; i++) {
        if (point_distance(tower->urns[i].at, at) == 1)
            return false;
    }
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        if (tower->enemies[id].intent == INTENT_ARRIVING && point_equal(tower->enemies[id].at, at))
            return false;
    }
    tile_set_remove(&rest, at);

    const struct tile_set reached = tile_set_reachable(&rest, tower->player);

    return memcmp(&reached, &rest, sizeof rest) == 0;
}

static void build(struct tower *tower, struct work work)
{
    if (tower->boss.work_count == TOWER_WORKS_MAX || !can_build(tower, work.at))
        return;
    tower->boss.works[tower->boss.work_count++] = work;
    tower_close_tile(tower, work.at);
    if (work.gap)
        tile_set_add(&tower->gaps, work.at);
}

/* All is taken down and put up again, so that each work is checked against those that stay. */
void mason_build(struct turn *turn, struct tile_set tiles, bool gaps)
{
    struct tower *const tower = turn->tower;
    const struct boss_fight old = tower->boss;

    for (uint32_t i = 0; i < old.work_count; i++) {
        if (!old.works[i].gap)
            tile_set_remove(&tiles, old.works[i].at);
        tile_set_remove(&tower->gaps, old.works[i].at);
        tower_open_tile(tower, old.works[i].at);
    }
    tower->boss.work_count = 0;
    for (uint32_t i = 0; i < tile_set_count(&tiles); i++)
        build(tower, (struct work){tile_set_member(&tiles, i), gaps});
    for (uint32_t i = 0; i < old.work_count; i++)
        build(tower, old.works[i]);
}

static void hunt(struct turn *turn, struct paths *paths, struct enemy *boss)
{
    patterns_hunt(turn, paths, boss, 1);
}

/* Two steps leave both patterns of any of these pairs. */
static void choose_patterns(struct plan *plan, struct stream *stream)
{
    static const uint8_t pairs[BOSS_PHASES][BOSS_BEATS] = {
        {PATTERN_WALL, PATTERN_TREMOR}, {PATTERN_PIT, PATTERN_RING}, {PATTERN_WALL, PATTERN_PIT}};

    patterns_deal(plan, stream, pairs);
}

/* Its room's pillars stay where they are. */
static void call_knights(struct turn *turn, struct enemy *mason)
{
    combat_halt(turn, mason, INTENT_RESTING, turn->rules->warden_rally);
    arrivals_call(turn, turn->rules->mason_calls, ENEMY_KNIGHT, false);
}

static const struct boss_phase phases[BOSS_PHASES] = {
    [1] = {.begin = call_knights},
    [2] = {.begin = call_knights, .all_at_once = true},
};

const struct enemy_class mason_class = {
    .hunt = hunt,
    .mark = patterns_mark,
    .after_attack = patterns_after_attack,
    .after_death = boss_dismiss_servants,
    .steadfast = true,
    .large = true,
    .phases = phases,
    .choose_patterns = choose_patterns,
};
