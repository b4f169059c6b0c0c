/* The Warden strides at the player and attacks in patterns, which the seed picks for each phase. */
#include "engine/tower/enemies/hunt.h"

static bool uses(const struct tower *tower, enum pattern pattern)
{
    return (tower_boss_patterns(tower) >> pattern & 1U) != 0;
}

static void hunt(struct turn *turn, struct paths *paths, struct enemy *warden)
{
    static const enum mark_kind kinds[] = {MARK_CLAW, MARK_RUSH, MARK_BOLT, MARK_LASER};

    hunt_approach(turn, paths, warden, turn->rules->warden_stride);
    for (enum pattern pattern = PATTERN_RING; pattern <= PATTERN_CROSS; pattern++) {
        if (uses(turn->tower, pattern))
            hunt_mark(turn, warden, kinds[pattern]);
    }
}

static void mark(const struct marker *plain, const struct enemy *warden)
{
    const uint32_t patterns = tower_boss_patterns(plain->tower);
    struct marker marker = *plain;

    for (enum pattern pattern = PATTERN_RING; pattern <= PATTERN_CROSS; pattern++) {
        const struct pattern_rules *const row = &tower_rules_of(marker.tower)->patterns[pattern];

        if ((patterns >> pattern & 1U) == 0)
            continue;
        marker.damage = row->damage;
        if (pattern == PATTERN_RING)
            shape_ring(&marker, MARK_CLAW, row->size);
        else if (pattern == PATTERN_RUSH)
            shape_rush(&marker, warden->target, row->size);
        else if (pattern == PATTERN_CROSS)
            shape_crosses(&marker, warden->target, row->size);
    }
}

static struct volley volley(const struct tower *tower, const struct enemy *warden)
{
    const struct pattern_rules *const fan = &tower_rules_of(tower)->patterns[PATTERN_FAN];

    (void)warden;
    return (struct volley){uses(tower, PATTERN_FAN) ? fan->size : 0, fan->damage};
}

static void after_attack(struct turn *turn, struct enemy *warden)
{
    if (uses(turn->tower, PATTERN_RUSH))
        hunt_rush(turn, warden);
    boss_next_beat(turn, warden);
}

static void rally(struct turn *turn, struct enemy *warden)
{
    turn->tower->boss.pillar_timer = (uint8_t)turn->rules->pillar_warning;
    combat_halt(turn, warden, INTENT_RESTING, turn->rules->warden_rally);
}

static void rally_and_call(struct turn *turn, struct enemy *warden)
{
    rally(turn, warden);
    arrivals_call(turn, turn->rules->warden_calls, ENEMY_WANDERER, false);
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
    [1] = {.begin = rally_and_call},
    [2] = {.begin = rally, .all_at_once = true},
};

const struct enemy_class warden_class = {
    .hunt = hunt,
    .mark = mark,
    .volley = volley,
    .after_attack = after_attack,
    .after_death = boss_dismiss_servants,
    .steadfast = true,
    .phases = phases,
    .choose_patterns = choose_patterns,
};
