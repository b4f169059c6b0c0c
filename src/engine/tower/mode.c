/* The tower as a mode of struct game. */
#include "engine/game.h"

#include "engine/array.h"
#include "engine/random.h"
#include "engine/seed.h"
#include "engine/survey.h"
#include "engine/tower/dealer/deal.h"
#include "engine/tower/turn.h"

bool tower_game_begin(struct game *game, const struct setup *setup, const struct tower_rules *rules)
{
    if (setup->mode != MODE_TOWER || setup->seed > SEED_MAX || setup->kit >= rules->kit_count ||
        setup->rung >= RUNG_COUNT)
        return false;
    game->setup = *setup;
    tower_begin(&game->tower, (struct layout){rules, setup->seed, setup->rung}, setup->kit);
    return true;
}

static bool begin(struct game *game)
{
    const struct setup setup = game->setup;

    return tower_game_begin(game, &setup, tower_rules_numbered(setup.rules));
}

static enum refusal step(struct game *game, enum action action, struct events *events)
{
    return tower_step(&game->tower, action, events);
}

static void announce_room(struct tower *tower, struct events *events)
{
    const struct turn turn = turn_of(tower, events);
    const struct place place = tower->plan.place;

    if (place.position == 0)
        EMIT(&turn, .kind = EVENT_FLOOR_ENTERED, .to = tower->player, .amount = place.floor);
    EMIT(&turn, .kind = EVENT_ROOM_ENTERED, .to = tower->player, .detail = tower->plan.role);
}

/* The tower's proofs are short, and need no scratch memory. */
static void deal(struct game *game, struct scratch *scratch, struct events *events)
{
    (void)scratch;
    if (game->tower.status != STATUS_LEAVING)
        return;
    tower_deal(&game->tower, game->tower.next, NULL);
    announce_room(&game->tower, events);
}

/* A damaged recording may name an attempt that is no room at all. */
static void redeal(struct game *game, struct deal known, struct events *events)
{
    if (game->tower.status != STATUS_LEAVING)
        return;
    if (tower_lay_out(&game->tower, game->tower.next, known.attempt) != TOWER_FAIR)
        tower_deal(&game->tower, game->tower.next, NULL);
    announce_room(&game->tower, events);
}

static struct standing standing(const struct game *game)
{
    const struct tower *const tower = &game->tower;

    return (struct standing){
        .status = tower->status,
        .killer = tower->killer,
        .player = tower->player,
        .deal = tower->deal,
        .floor = tower->plan.place.floor,
        .passed = tower->rooms_cleared,
        .turn = tower->turn,
        .fight_turns = tower_rules_of(tower)->walks_are_free ? tower->fight_turns : tower->turn,
        .stage_turn = tower->room_turn,
        .hp = tower->hp,
        .max_hp = tower->max_hp,
        .gold = tower->gold,
        .enemies = tower->enemy_count,
    };
}

static void set_extra_hearts(struct game *game, uint8_t hearts)
{
    struct tower *const tower = &game->tower;
    const int32_t taken = tower->extra_hearts - hearts;

    if (tower->status == STATUS_DEAD)
        return;
    if (taken > 0)
        tower->hp = (uint8_t)(tower->hp > taken ? tower->hp - taken : 1);
    tower->extra_hearts = hearts;
    build_refresh(tower);
}

static uint64_t hash_numbers(uint64_t sum, const uint32_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        sum = hash_add(sum, numbers[i]);
    return sum;
}

/* Folds each further argument into the sum, in order. */
#define HASH(sum, ...) \
    hash_numbers(sum, (const uint32_t[]){__VA_ARGS__}, COUNT_OF(((const uint32_t[]){__VA_ARGS__})))

static uint64_t hash_enemy(uint64_t sum, const struct enemy *enemy)
{
    return HASH(hash_add_point(hash_add_point(sum, enemy->at), enemy->target), enemy->kind,
                enemy->elite, enemy->intent, enemy->timer, enemy->hp, enemy->regrow_timer,
                enemy->braced);
}

static uint64_t hash_item(uint64_t sum, const struct item *item)
{
    return HASH(hash_add_point(sum, item->at), item->kind, item->door, item->price, item->gift.kind,
                item->gift.which, item->gift.heal, item->gift.gold);
}

static uint64_t hash_room(uint64_t sum, const struct tower *tower)
{
    sum = hash_add_tiles(hash_add_tiles(sum, &tower->open), &tower->gaps);
    sum = hash_add_tiles(sum, &tower->spikes);
    for (uint32_t id = 0; id < tower->enemy_slots; id++)
        sum = hash_enemy(sum, &tower->enemies[id]);
    for (uint32_t i = 0; i < tower->bolt_count; i++) {
        const struct bolt *const bolt = &tower->bolts[i];

        sum = hash_add_point(hash_add_point(sum, bolt->ray.from), bolt->ray.slope);
        sum = hash_add(hash_add(sum, bolt->flown), bolt->id);
    }
    for (uint32_t i = 0; i < tower->urn_count; i++)
        sum = hash_add(hash_add_point(sum, tower->urns[i].at), tower->urns[i].lit);
    for (uint32_t i = 0; i < TOWER_ITEMS_MAX; i++) {
        if (tower->items[i].kind != ITEM_NONE)
            sum = hash_item(sum, &tower->items[i]);
    }
    return sum;
}

static uint64_t hash_tool_and_objective(uint64_t sum, const struct tower *tower)
{
    const struct objective_state *const objective = &tower->objective;

    sum = HASH(hash_add_point(sum, tower->spear), tower->tool, tower->tool_wait, tower->chain,
               tower->fight_turns, objective->status, objective->left, (uint32_t)objective->column);
    for (uint32_t i = 0; i < TOWER_SEALS; i++)
        sum = hash_add_point(sum, objective->sites[i]);
    for (uint32_t i = 0; i < tower->urn_count; i++)
        sum = hash_add(hash_add_point(sum, tower->urns[i].spared), tower->urns[i].extra_damage);
    return sum;
}

static uint64_t hash_additions(uint64_t sum, const struct tower *tower)
{
    for (const struct enemy *it = tower->enemies; it < tower->enemies + tower->enemy_slots; it++)
        sum = HASH(hash_add_point(sum, it->facing), it->turned, it->called, it->pause,
                   it->ally_count, it->allies[0], it->allies[1]);
    for (uint32_t i = 0; i < tower->boss.work_count; i++)
        sum = hash_add_point(sum, tower->boss.works[i].at);
    sum = hash_add_tiles(sum, &tower->webs);
    return HASH(sum, tower->boss.stagger);
}

/* Only as much of each list as the game's ruleset has is hashed, so other rulesets may grow. */
static uint64_t hash(const struct game *game)
{
    const struct tower *const tower = &game->tower;
    const struct tower_rules *const rules = tower_rules_of(tower);
    uint64_t sum = HASH(0, tower->layout.seed, tower->layout.rung, tower->kit, tower->status,
                        tower->turn, tower->gold);

    sum = hash_numbers(sum, tower->relics.words, (rules->relic_count + 31) / 32);
    sum = HASH(sum, tower->kits_earned, tower->blood_paid, tower->rooms_cleared, tower->lives_spent,
               tower->hp, tower->max_hp, tower->ward, tower->charge, tower->dash_wait);
    sum = HASH(sum, tower->next.floor, tower->next.position, tower->next.door, tower->deal.attempt,
               tower->room_turn, tower->reinforcements);
    sum = HASH(sum, tower->boss.phase, tower->boss.beat, tower->boss.pillar_timer);
    for (uint32_t upgrade = 0; upgrade < rules->upgrade_count; upgrade++)
        sum = hash_add(sum, tower->upgrades[upgrade]);
    if (rules->hashes_additions)
        sum = hash_additions(hash_tool_and_objective(sum, tower), tower);
    return hash_room(hash_add_point(sum, tower->player), tower);
}

static char terrain(const struct game *game, struct point at)
{
    static const char glyphs[] = {
        [TERRAIN_WALL] = '#', [TERRAIN_FLOOR] = '.',   [TERRAIN_GAP] = '~', [TERRAIN_SPIKES] = '^',
        [TERRAIN_URN] = '0',  [TERRAIN_LIT_URN] = '*', [TERRAIN_WEB] = '%',
    };

    return glyphs[tower_terrain_at(&game->tower, at)];
}

static void list_enemies(const struct game *game, struct sightings *seen)
{
    const struct tower *const tower = &game->tower;

    for (uint8_t id = 0; id < tower->enemy_slots; id++) {
        const struct enemy *const enemy = &tower->enemies[id];
        const char *const kind = tower_rules_of(tower)->enemies[enemy->kind].key;

        if (enemy_present(enemy))
            sightings_add(seen, (struct sighting){kind, enemy->at, id, enemy->hp, NULL});
    }
}

static void list_items(const struct game *game, struct sightings *seen)
{
    for (uint32_t i = 0; i < TOWER_ITEMS_MAX; i++) {
        const struct item *const item = &game->tower.items[i];

        if (tower_item_shown(&game->tower, item))
            sightings_add(seen, (struct sighting){.kind = item_key(item->kind), .at = item->at});
    }
}

const struct mode_class tower_class = {
    .name = "tower",
    .latest_rules = TOWER_LATEST_RULES,
    .game_bytes = offsetof(struct game, tower) + sizeof(struct tower),
    .has_kits = true,
    .has_dash = true,
    .has_marks = true,
    .has_rooms = true,
    .has_victory = true,
    .begin = begin,
    .step = step,
    .deal = deal,
    .redeal = redeal,
    .standing = standing,
    .set_extra_hearts = set_extra_hearts,
    .hash = hash,
    .terrain = terrain,
    .list_enemies = list_enemies,
    .list_items = list_items,
};
