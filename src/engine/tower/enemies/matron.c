/* The Matron lays a brood round the player, and then attacks into the crowd. */
#include "engine/tower/enemies/hunt.h"

static void hunt(struct turn *turn, struct paths *paths, struct enemy *boss)
{
    patterns_hunt(turn, paths, boss, 1);
}

static void choose_patterns(struct plan *plan, struct stream *stream)
{
    static const uint8_t pairs[BOSS_PHASES][BOSS_BEATS] = {
        {PATTERN_BROOD, PATTERN_SPIT}, {PATTERN_BROOD, PATTERN_WEB}, {PATTERN_BROOD, PATTERN_LEAP}};

    patterns_deal(plan, stream, pairs);
}

static const struct boss_phase phases[BOSS_PHASES] = {
    [1] = {.begin = boss_rally},
    [2] = {.begin = boss_rally, .all_at_once = true},
};

const struct enemy_class matron_class = {
    .hunt = hunt,
    .mark = patterns_mark,
    .after_attack = patterns_after_attack,
    .after_death = boss_dismiss_servants,
    .steadfast = true,
    .large = true,
    .phases = phases,
    .choose_patterns = choose_patterns,
};
