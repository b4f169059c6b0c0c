/* The Warden strides at the player and attacks in patterns, which the seed picks for each phase. */
#include "engine/tower/enemies/hunt.h"

static void hunt(struct turn *turn, struct paths *paths, struct enemy *warden)
{
    patterns_hunt(turn, paths, warden, turn->rules->warden_stride);
}

/* The first two phases show all four patterns, and the last takes one from each. */
static void draw_patterns(struct plan *plan, struct stream *stream)
{
    uint8_t deck[] = {PATTERN_RING, PATTERN_RUSH, PATTERN_FAN, PATTERN_CROSS};

    stream_shuffle(stream, deck, sizeof deck);
    for (uint32_t beat = 0; beat < BOSS_BEATS; beat++) {
        plan->patterns[0][beat] = deck[beat];
        plan->patterns[1][beat] = deck[BOSS_BEATS + beat];
        plan->patterns[2][beat] = deck[BOSS_BEATS * beat + stream_below(stream, BOSS_BEATS)];
    }
}

/* Marked at once, the ring and the cross can leave a short dash no way out. */
static bool pairs_ring_with_cross(const struct plan *plan)
{
    const uint32_t both = 1U << PATTERN_RING | 1U << PATTERN_CROSS;

    for (uint32_t phase = 0; phase < BOSS_PHASES; phase++) {
        if ((1U << plan->patterns[phase][0] | 1U << plan->patterns[phase][1]) == both)
            return true;
    }
    return false;
}

static void choose_patterns(struct plan *plan, struct stream *stream)
{
    do
        draw_patterns(plan, stream);
    while (pairs_ring_with_cross(plan));
}

static const struct boss_phase phases[BOSS_PHASES] = {
    [1] = {.begin = boss_rally_and_call},
    [2] = {.begin = boss_rally, .all_at_once = true},
};

#define WARDEN_HOOKS                                                             \
    .hunt = hunt, .mark = patterns_mark, .volley = patterns_volley,              \
    .after_attack = patterns_after_attack, .after_death = boss_dismiss_servants, \
    .steadfast = true, .phases = phases, .choose_patterns = choose_patterns

const struct enemy_class warden_class = {WARDEN_HOOKS};
const struct enemy_class large_warden_class = {WARDEN_HOOKS, .large = true};
