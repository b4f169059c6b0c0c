/* The run's shape is stated again here, so that the dealer cannot vouch for itself. */
#include "cmd/sim/audit/check.h"

#include <string.h>

enum {
    CLEARANCE = 4,
    PROOF_TURNS = 6,
    CAST_ENEMIES_MOST = 8,
    ATTEMPTS_MOST = 64,
    FIRST_URN_FLOOR = 2,
    FIRST_ELITE_FLOOR = 2,
    FIRST_SPIKE_FLOOR = 3,
};

static const struct point nowhere = {-1, -1};

static enum room_role role_due(struct place place)
{
    const uint32_t fights = place.floor + 1U;

    if (place.floor > 3)
        return ROOM_BOSS;
    if (place.position == 0)
        return ROOM_START;
    if (place.position <= fights)
        return ROOM_FIGHT;
    return place.position == fights + 1 ? ROOM_SHOP : ROOM_STELLA;
}

static uint32_t doors_due(const struct tower *room)
{
    const struct place place = room->plan.place;
    const struct place next = {place.floor, (uint8_t)(place.position + 1), 0};

    if (role_due(place) == ROOM_BOSS)
        return 0;
    if (role_due(place) != ROOM_FIGHT || role_due(next) != ROOM_FIGHT)
        return 1;

    const int32_t fights_after_next = place.floor + 1 - next.position;

    return fights_after_next < tower_rules_of(room)->objectives[place.floor - 1] ? 3 : 2;
}

static uint32_t count_items(const struct tower *room, enum item_kind kind, enum gift_kind gift)
{
    uint32_t count = 0;

    for (uint32_t i = 0; i < TOWER_ITEMS_MAX; i++)
        count +=
            room->items[i].kind == kind && (gift == GIFT_NONE || room->items[i].gift.kind == gift);
    return count;
}

static bool rewards_suit_role(const struct tower *room)
{
    const enum room_role role = room->plan.role;
    const bool offers_relics =
        role == ROOM_STELLA || (role == ROOM_START && room->plan.place.floor == 1);
    const uint32_t goods = count_items(room, ITEM_GOOD, GIFT_NONE);
    const bool has_objective = room->plan.place.door == 2;
    const bool has_stall =
        role == ROOM_START && !offers_relics && tower_rules_of(room)->bargain_blood > 0;

    if (count_items(room, ITEM_CHEST, GIFT_NONE) != (role == ROOM_FIGHT && !has_objective) ||
        count_items(room, ITEM_RELIC, GIFT_RELIC) != (offers_relics ? 3U : has_objective) ||
        (room->objective.status == OBJECTIVE_OPEN) != has_objective)
        return false;
    if (role != ROOM_SHOP)
        return goods == (has_stall ? 3U : 0U);
    return goods >= 3 && goods <= 4 && count_items(room, ITEM_GOOD, GIFT_HEAL) > 0;
}

/* A door stands in the wall, so the tile before it is what must be reached. */
static bool item_is_reached(const struct tile_map *map, const struct item *item)
{
    bool reached = tile_map_steps(map, item->at) >= 0;

    for (enum direction way = 0; way < DIRECTION_COUNT && item->kind == ITEM_DOOR; way++)
        reached |= tile_map_steps(map, point_step(item->at, way)) >= 0;
    return reached;
}

static violation_set check_geometry(const struct tower *room)
{
    struct tile_map map;
    violation_set broken = 0;

    tile_map_from(&map, &room->open);
    tile_map_walk(&map, room->player, nowhere);
    broken |= violation_unless(tile_map_has_border(&map), VIOLATION_BORDER);
    broken |= violation_unless(tile_map_claim(&map, room->player), VIOLATION_START);
    for (uint32_t id = 0; id < room->enemy_slots; id++) {
        const struct point at = room->enemies[id].at;

        broken |= violation_unless(tile_map_claim(&map, at), VIOLATION_OVERLAP);
        broken |= violation_unless(tile_map_steps(&map, at) >= 0, VIOLATION_CUT_OFF);
        broken |=
            violation_unless(point_distance(at, room->player) > CLEARANCE, VIOLATION_CLEARANCE);
    }
    for (uint32_t i = 0; i < TOWER_ITEMS_MAX; i++) {
        if (room->items[i].kind != ITEM_NONE)
            broken |= violation_unless(item_is_reached(&map, &room->items[i]), VIOLATION_CUT_OFF);
    }
    return broken;
}

/* The enemies that are really there. */
struct census {
    uint8_t enemies[ENEMY_KINDS_MAX], elites[ENEMY_KINDS_MAX];
    uint32_t kinds; /* with the bit 1 << kind */
    uint32_t total, elite_total, melee_total, boss_total;
    int32_t cost;
};

static struct census take_census(const struct tower *room)
{
    struct census census = {.total = room->enemy_slots};

    for (uint32_t id = 0; id < room->enemy_slots; id++) {
        const struct enemy *const enemy = &room->enemies[id];
        const struct enemy_rules *const row = &tower_rules_of(room)->enemies[enemy->kind];

        census.enemies[enemy->kind]++;
        census.elites[enemy->kind] = (uint8_t)(census.elites[enemy->kind] + enemy->elite);
        census.elite_total += enemy->elite;
        census.melee_total += !row->class->ranged;
        census.boss_total += tower_is_boss(tower_rules_of(room), enemy->kind);
        census.kinds |= 1U << enemy->kind;
        /* Elites that a rung adds cost nothing, and look the same as those that the budget bought.
         */
        census.cost += enemy->elite && room->layout.rung == 0 ? row->elite_cost : row->cost;
    }
    return census;
}

static bool fits_budget(const struct tower *room, const struct census *census)
{
    const struct tower_rules *const rules = tower_rules_of(room);

    if (room->plan.role != ROOM_FIGHT && room->plan.role != ROOM_STELLA)
        return true;

    const int32_t percent = room->plan.role == ROOM_STELLA ? rules->stella_percent : 100;
    const int32_t budget = (rules->floors[room->plan.place.floor - 1].budget * percent + 50) / 100;

    /* A cast of cheap kinds reaches the most that a room may hold long before the budget. */
    if (rules->has_casts)
        return census->cost <= budget && census->total >= 2 && census->total <= CAST_ENEMIES_MOST;
    return census->cost <= budget && census->cost * 2 >= budget;
}

static bool roster_suits_role(enum room_role role, const struct census *census)
{
    if (role == ROOM_START || role == ROOM_SHOP)
        return census->total == 0;
    if (role == ROOM_BOSS)
        return census->total == 1 && census->boss_total == 1;
    return census->boss_total == 0 &&
           (role != ROOM_STELLA || 2 * census->melee_total > census->total);
}

static bool nothing_comes_early(const struct tower *room, const struct census *census)
{
    const uint32_t floor = room->plan.place.floor;

    return (floor >= FIRST_ELITE_FLOOR || room->layout.rung > 0 || census->elite_total == 0) &&
           (floor >= FIRST_URN_FLOOR || room->urn_count == 0) &&
           (floor >= FIRST_SPIKE_FLOOR || tile_set_is_empty(&room->spikes));
}

static bool patterns_are_paired(const struct plan *plan)
{
    for (uint32_t phase = 0; phase < BOSS_PHASES && plan->role == ROOM_BOSS; phase++) {
        const uint8_t *const pair = plan->patterns[phase];

        if (pair[0] == pair[1] || pair[0] >= PATTERN_COUNT || pair[1] >= PATTERN_COUNT)
            return false;
    }
    return true;
}

static bool matches_sign(const struct tower *room, const struct census *census,
                         const struct plan *sign)
{
    for (uint32_t i = 0; i < TOWER_ITEMS_MAX; i++) {
        const struct item *const item = &room->items[i];

        if (item->kind == ITEM_CHEST && memcmp(&item->gift, &sign->reward, sizeof item->gift) != 0)
            return false;
    }
    return sign->role == room->plan.role && sign->objective == room->plan.objective &&
           memcmp(sign->enemies, census->enemies, sizeof sign->enemies) == 0 &&
           memcmp(sign->elites, census->elites, sizeof sign->elites) == 0 &&
           memcmp(sign->patterns, room->plan.patterns, sizeof sign->patterns) == 0;
}

/* Upgrades are worth more than gold, and gold more than healing. */
static bool better_reward_is_harder(const struct tower *room)
{
    const struct plan *const exits = room->exits;

    if (doors_due(room) < 2)
        return true;
    return (exits[0].reward.kind > exits[1].reward.kind) == (exits[0].threat > exits[1].threat) &&
           exits[0].threat != exits[1].threat;
}

static struct tower entered_with(const struct tower *room, enum kit kit)
{
    struct tower fresh;

    tower_begin(&fresh, room->layout, kit);
    tower_lay_out(&fresh, room->plan.place, room->deal.attempt);
    return fresh;
}

static bool proof_plays_out(struct tower *played, const struct tower_proof *proof)
{
    const uint8_t hp = played->hp;

    for (uint32_t turn = 0; turn < proof->length; turn++) {
        if (tower_step(played, proof->actions[turn], NULL) != REFUSAL_NONE || played->hp < hp)
            return false;
    }
    return proof->length >= PROOF_TURNS || !tower_fighting(played);
}

static bool is_same_room(const struct tower *a, const struct tower *b)
{
    return memcmp(&a->open, &b->open, sizeof a->open) == 0 &&
           memcmp(&a->gaps, &b->gaps, sizeof a->gaps) == 0 &&
           memcmp(a->enemies, b->enemies, sizeof a->enemies) == 0 &&
           memcmp(a->items, b->items, sizeof a->items) == 0 && point_equal(a->player, b->player);
}

/* Each kit enters as a new player, with none of the rooms before this one behind it. */
static violation_set check_kits(const struct tower *room, const struct tower_dealing *dealing)
{
    violation_set broken = 0;

    for (enum kit kit = 0; kit < KIT_COUNT; kit++) {
        struct tower fresh = entered_with(room, kit);

        broken |= violation_unless(is_same_room(room, &fresh), VIOLATION_PLAY_DEPENDENT);
        broken |= violation_unless(proof_plays_out(&fresh, &dealing->proofs[kit]), VIOLATION_PROOF);
    }
    return broken;
}

static violation_set follow_trail(const struct tower *room, const struct census *census,
                                  struct audit_trail *trail)
{
    const struct place place = room->plan.place;
    const bool is_first = place.floor == 1 && place.position == 0;
    violation_set broken = 0;

    if (place.door == 0) {
        trail->kinds_met |= trail->kinds_here;
        trail->kinds_here = census->kinds;
        memcpy(trail->signs, trail->next_signs, sizeof trail->signs);
        memcpy(trail->next_signs, room->exits, sizeof trail->next_signs);
    }

    uint32_t new_kinds = census->kinds & ~trail->kinds_met;

    /* With casts, the first fight of all brings in two. */
    if (tower_rules_of(room)->has_casts && trail->kinds_met == 0)
        new_kinds &= new_kinds - 1;
    broken |= violation_unless((new_kinds & (new_kinds - 1)) == 0, VIOLATION_INTRODUCTION);
    broken |= violation_unless(!trail->room_used[room->room], VIOLATION_REPEAT);
    broken |= violation_unless(is_first || matches_sign(room, census, &trail->signs[place.door]),
                               VIOLATION_DOOR_SIGN);
    broken |= violation_unless(room->plan.role != ROOM_SHOP || trail->healing_offered[place.floor],
                               VIOLATION_HEALING);
    trail->kinds_here &= census->kinds;
    trail->room_used[room->room] = true;
    trail->healing_offered[place.floor] |= count_items(room, ITEM_CHEST, GIFT_HEAL) > 0;
    return broken;
}

violation_set tower_check(const struct tower *room, const struct tower_dealing *dealing,
                          struct audit_trail *trail)
{
    const struct census census = take_census(room);
    const struct place place = room->plan.place;
    violation_set broken = check_geometry(room) | check_kits(room, dealing);

    broken |= violation_unless(room->plan.role == role_due(place), VIOLATION_ORDER);
    broken |= violation_unless(count_items(room, ITEM_DOOR, GIFT_NONE) == doors_due(room),
                               VIOLATION_DOORS);
    broken |= violation_unless(better_reward_is_harder(room), VIOLATION_STAKES);
    broken |= violation_unless(rewards_suit_role(room), VIOLATION_REWARD);
    broken |= violation_unless(fits_budget(room, &census), VIOLATION_BUDGET);
    broken |= violation_unless(roster_suits_role(room->plan.role, &census), VIOLATION_ROSTER);
    broken |= violation_unless(nothing_comes_early(room, &census), VIOLATION_TOO_EARLY);
    broken |= violation_unless(patterns_are_paired(&room->plan), VIOLATION_PATTERNS);
    broken |= violation_unless(room->deal.attempt <= ATTEMPTS_MOST, VIOLATION_ATTEMPTS);
    return broken | follow_trail(room, &census, trail);
}
