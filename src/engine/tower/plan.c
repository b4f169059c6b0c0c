#include "engine/tower/plan.h"

#include "engine/random.h"
#include "engine/tower/tower.h"

const char *room_role_key(enum room_role role)
{
    static const char *const keys[ROOM_ROLE_COUNT] = {"start", "fight", "shop", "stella", "boss"};

    return keys[role];
}

static uint32_t fights_on(const struct tower_rules *rules, uint32_t floor)
{
    return (uint32_t)rules->floors[floor - 1].fights;
}

uint32_t plan_positions(const struct tower_rules *rules, uint32_t floor)
{
    return floor == TOWER_SUMMIT ? 1 : fights_on(rules, floor) + 3;
}

enum room_role plan_role(const struct tower_rules *rules, struct place place)
{
    if (place.floor == TOWER_SUMMIT)
        return ROOM_BOSS;
    if (place.position == 0)
        return ROOM_START;
    if (place.position <= fights_on(rules, place.floor))
        return ROOM_FIGHT;
    return place.position == fights_on(rules, place.floor) + 1 ? ROOM_SHOP : ROOM_STELLA;
}

uint32_t plan_doors(const struct tower_rules *rules, struct place place)
{
    return plan_role(rules, place) == ROOM_FIGHT && place.position > 1 ? TOWER_DOORS_MAX : 1;
}

bool plan_advance(const struct tower_rules *rules, struct place *place)
{
    if (place->floor == TOWER_SUMMIT)
        return false;
    if (place->position + 1U < plan_positions(rules, place->floor))
        *place = (struct place){place->floor, (uint8_t)(place->position + 1), 0};
    else
        *place = (struct place){(uint8_t)(place->floor + 1), 0, 0};
    return true;
}

uint32_t plan_budget(const struct tower_rules *rules, const struct plan *plan)
{
    int32_t percent = 100;

    if (plan->role != ROOM_FIGHT && plan->role != ROOM_STELLA)
        return 0;
    if (plan->role == ROOM_STELLA)
        percent = rules->stella_percent;
    else if (plan_doors(rules, plan->place) > 1 && !plan->harder)
        percent = rules->easy_door_percent;
    return (uint32_t)(rules->floors[plan->place.floor - 1].budget * percent + 50) / 100;
}

static struct gift reward_of_kind(const struct layout *layout, uint32_t floor, enum gift_kind kind,
                                  struct stream *stream)
{
    const struct tower_rules *const rules = layout->rules;
    struct gift gift = {.kind = (uint8_t)kind};

    if (kind == GIFT_UPGRADE) {
        gift.which = (uint8_t)stream_below(stream, UPGRADE_COUNT);
    } else if (kind == GIFT_GOLD) {
        gift.gold = (uint8_t)rules->floors[floor - 1].chest_gold;
    } else {
        gift.heal = (uint8_t)rules->chest_heal;
        gift.gold = (uint8_t)(layout->rung >= RUNG_SCARCITY ? 0 : rules->chest_heal_gold);
    }
    return gift;
}

/* Of two doors, the better reward has the harder room. One pair on each floor offers healing. */
static void choose_reward(const struct layout *layout, struct plan *plan, struct stream *stream)
{
    const struct place place = plan->place;
    struct stream floor = stream_for(layout->seed, PURPOSE_TOWER_PLAN, place.floor);
    struct stream pair = stream_branch(floor, place.position);
    const uint32_t healing = stream_between(&floor, 2, fights_on(layout->rules, place.floor));
    const uint32_t harder_door = stream_below(&pair, TOWER_DOORS_MAX);
    const enum gift_kind better = stream_chance(&pair, 67) ? GIFT_UPGRADE : GIFT_GOLD;
    const enum gift_kind lesser =
        place.position == healing || better == GIFT_GOLD ? GIFT_HEAL : GIFT_GOLD;
    const bool only_door = plan_doors(layout->rules, place) == 1;

    plan->harder = !only_door && place.door == harder_door;
    plan->reward =
        reward_of_kind(layout, place.floor, only_door || plan->harder ? better : lesser, stream);
}

/* Counts the fights and Stellas of a run from 0. */
static uint32_t battles_before(const struct tower_rules *rules, const struct plan *plan)
{
    uint32_t count = plan->place.position - (plan->role == ROOM_STELLA ? 2U : 1U);

    for (uint32_t floor = 1; floor < plan->place.floor; floor++)
        count += fights_on(rules, floor) + 1;
    return count;
}

/* A room's enemies while they are being drawn. */
struct muster {
    const struct tower_rules *rules;
    struct plan *plan;
    struct stream *stream;
    enum enemy_kind newest; /* the last kind that the run has brought in */
    int32_t elite_percent;
    int32_t budget; /* what is left */
    uint32_t count;
};

static void enlist(struct muster *muster, enum enemy_kind kind, bool may_be_elite)
{
    const struct enemy_rules *const row = &muster->rules->enemies[kind];
    const bool elite = stream_chance(muster->stream, (uint32_t)muster->elite_percent) &&
                       may_be_elite && row->elite_cost <= muster->budget;
    const int32_t cost = elite ? row->elite_cost : row->cost;

    muster->plan->enemies[kind]++;
    muster->plan->elites[kind] = (uint8_t)(muster->plan->elites[kind] + elite);
    muster->plan->threat = (uint8_t)(muster->plan->threat + cost);
    muster->budget -= cost;
    muster->count++;
}

static uint32_t weight_of(const struct muster *muster, enum enemy_kind kind)
{
    const struct enemy_rules *const row = &muster->rules->enemies[kind];

    if (kind > muster->newest || row->cost > muster->budget ||
        muster->plan->enemies[kind] >= row->most)
        return 0;
    if (muster->plan->role != ROOM_STELLA)
        return (uint32_t)row->weight;

    /* A Stella is mostly Wanderers and Bulls. */
    const uint8_t *const enlisted = muster->plan->enemies;
    const uint32_t ranged = (uint32_t)enlisted[ENEMY_SHOOTER] + enlisted[ENEMY_SNIPER];

    return enemy_kind_is_ranged(kind) && 2 * (ranged + 1) > muster->count
               ? 0
               : (uint32_t)row->stella_weight;
}

static bool enlist_any(struct muster *muster)
{
    uint32_t total = 0;

    for (enum enemy_kind kind = 0; kind < ENEMY_WARDEN; kind++)
        total += weight_of(muster, kind);
    if (total == 0 || muster->count == TOWER_ENEMIES_MAX)
        return false;

    uint32_t draw = stream_below(muster->stream, total);
    enum enemy_kind kind = 0;

    for (; draw >= weight_of(muster, kind); kind++)
        draw -= weight_of(muster, kind);
    enlist(muster, kind, true);
    return true;
}

/* The ladder's elites cost nothing, or a room would only trade numbers for them. */
static void promote(const struct tower_rules *rules, struct plan *plan, struct stream *stream)
{
    for (enum enemy_kind kind = 0; kind < ENEMY_WARDEN; kind++) {
        for (int32_t plain = plan->enemies[kind] - plan->elites[kind]; plain > 0; plain--) {
            if (stream_chance(stream, (uint32_t)rules->rung_elite_percent))
                plan->elites[kind]++;
        }
    }
}

/* Every room has a Wanderer, and each of a run's first rooms brings in one new kind. */
static void choose_enemies(const struct layout *layout, struct plan *plan, struct stream *stream)
{
    const uint32_t battles = battles_before(layout->rules, plan);
    struct muster muster = {
        .rules = layout->rules,
        .plan = plan,
        .stream = stream,
        .newest = battles < ENEMY_SNIPER ? (enum enemy_kind)battles : ENEMY_SNIPER,
        .elite_percent = layout->rules->floors[plan->place.floor - 1].elite_percent,
        .budget = (int32_t)plan_budget(layout->rules, plan),
    };

    if (battles > 0 && battles <= ENEMY_SNIPER)
        enlist(&muster, muster.newest, false);
    if (plan->role == ROOM_STELLA)
        enlist(&muster, ENEMY_BULL, true);
    enlist(&muster, ENEMY_WANDERER, true);
    while (enlist_any(&muster))
        continue;
    if (layout->rung >= RUNG_EARLY_ELITES)
        promote(layout->rules, plan, stream);
}

/* The first two phases show all four patterns, and the last takes one from each. */
static void draw_patterns(struct plan *plan, struct stream *stream)
{
    uint8_t deck[PATTERN_COUNT] = {PATTERN_RING, PATTERN_RUSH, PATTERN_FAN, PATTERN_CROSS};

    plan_shuffle(stream, deck, PATTERN_COUNT);
    for (uint32_t beat = 0; beat < WARDEN_BEATS; beat++) {
        plan->patterns[0][beat] = deck[beat];
        plan->patterns[1][beat] = deck[WARDEN_BEATS + beat];
        plan->patterns[2][beat] = deck[WARDEN_BEATS * beat + stream_below(stream, WARDEN_BEATS)];
    }
}

/* Marked at once, the ring and the cross can leave a short dash no way out. */
static bool pairs_ring_with_cross(const struct plan *plan)
{
    const uint32_t both = 1U << PATTERN_RING | 1U << PATTERN_CROSS;

    for (uint32_t phase = 0; phase < WARDEN_PHASES; phase++) {
        if ((1U << plan->patterns[phase][0] | 1U << plan->patterns[phase][1]) == both)
            return true;
    }
    return false;
}

static void choose_patterns(struct plan *plan, struct stream *stream)
{
    plan->enemies[ENEMY_WARDEN] = 1;
    do
        draw_patterns(plan, stream);
    while (pairs_ring_with_cross(plan));
}

void plan_shuffle(struct stream *stream, uint8_t *deck, uint32_t count)
{
    for (uint32_t left = count; left > 1; left--) {
        const uint32_t drawn = stream_below(stream, left);
        const uint8_t card = deck[drawn];

        deck[drawn] = deck[left - 1];
        deck[left - 1] = card;
    }
}

struct stream plan_stream(const struct layout *layout, enum purpose purpose, struct place place)
{
    const struct stream floor = stream_for(layout->seed, purpose, place.floor);

    return stream_branch(stream_branch(floor, place.position), place.door);
}

struct plan plan_at(const struct layout *layout, struct place place)
{
    struct stream stream = plan_stream(layout, PURPOSE_TOWER_PLAN, place);
    struct plan plan = {.place = place, .role = (uint8_t)plan_role(layout->rules, place)};

    if (plan.role == ROOM_FIGHT)
        choose_reward(layout, &plan, &stream);
    if (plan.role == ROOM_BOSS)
        choose_patterns(&plan, &stream);
    else if (room_role_has_enemies(plan.role))
        choose_enemies(layout, &plan, &stream);
    return plan;
}
