/* The Matron lays eggs round the player with every attack. */
#include "engine/tower/enemies/hunt.h"

static void hunt(struct turn *turn, struct paths *paths, struct enemy *boss)
{
    patterns_hunt(turn, paths, boss, 1);
}

/* Two steps leave both patterns of any of these pairs. */
static void choose_patterns(struct plan *plan, struct stream *stream)
{
    static const uint8_t pairs[BOSS_PHASES][BOSS_BEATS] = {
        {PATTERN_WEB, PATTERN_SPIT}, {PATTERN_WEB, PATTERN_LEAP}, {PATTERN_LEAP, PATTERN_RING}};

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
    .constant_patterns = 1U << PATTERN_BROOD,
    .choose_patterns = choose_patterns,
};
