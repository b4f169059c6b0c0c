#include "cmd/sim/tower/internal.h"

#include "cmd/sim/output.h"
#include "engine/tower/marks.h"

/* Programs rely on these keys, so they must not change when the words on screen do. */
static const char *const intent_keys[INTENT_COUNT] = {
    "gone", "hunting", "marking", "resting", "stunned", "arriving", "fallen", "fleeing",
};
static const char *const mark_keys[MARK_KIND_COUNT] = {
    "none",    "claw",   "rush",   "bolt",  "laser",  "burst",  "spikes",
    "arrival", "pillar", "thrust", "hook",  "web",    "pounce", "engulf",
    "wall",    "pit",    "tremor", "hatch", "shield", "link",   "collapse",
};

static void put_position(struct json *json, struct point at)
{
    json_put_integer(json, "x", at.x);
    json_put_integer(json, "y", at.y);
}

static void put_key(struct json *json, const char *name, const char *key)
{
    if (key != NULL)
        json_put_string(json, name, key);
    else
        json_put_null(json, name);
}

static void put_tiles(struct json *json, const char *key, const struct tile_set *tiles)
{
    const uint32_t count = tile_set_count(tiles);

    json_open_array(json, key);
    for (uint32_t i = 0; i < count; i++)
        put_point(json, NULL, tile_set_member(tiles, i));
    json_close_array(json);
}

static void put_patterns(struct json *json, const struct tower *tower, const struct plan *plan)
{
    json_open_array(json, "patterns");
    for (uint32_t phase = 0; phase < BOSS_PHASES; phase++) {
        json_open_array(json, NULL);
        for (uint32_t beat = 0; beat < BOSS_BEATS; beat++)
            json_put_string(json, NULL,
                            tower_rules_of(tower)->patterns[plan->patterns[phase][beat]].key);
        json_close_array(json);
    }
    json_close_array(json);
}

static void put_enemy(struct json *json, const struct tower *tower, uint32_t id)
{
    const struct enemy *const enemy = &tower->enemies[id];

    json_open_object(json, NULL);
    json_put_integer(json, "id", id);
    json_put_string(json, "kind", tower_rules_of(tower)->enemies[enemy->kind].key);
    put_position(json, enemy->at);
    json_put_integer(json, "size", enemy->large ? 2 : 1);
    json_put_integer(json, "hp", enemy->hp);
    json_put_integer(json, "max_hp", tower_enemy_max_hp(tower, enemy));
    json_put_boolean(json, "elite", enemy->elite);
    json_put_string(json, "intent", intent_keys[enemy->intent]);
    json_put_integer(json, "timer", enemy->timer);
    json_put_integer(json, "regrows_in", tower_regrows_in(tower, enemy));
    json_put_boolean(json, "called", enemy->called);
    json_put_boolean(json, "warded", tower_is_warded(tower, enemy));
    if (enemy_guards(enemy))
        put_point(json, "shield", enemy->facing);
    if (tower_enemy_class(tower, enemy)->braces)
        json_put_boolean(json, "braced", enemy->braced);
    if (tower_is_boss(tower_rules_of(tower), enemy->kind)) {
        json_put_integer(json, "phase", tower->boss.phase + 1);
        json_put_integer(json, "beat", tower->boss.beat);
        json_put_integer(json, "stagger", tower->boss.stagger);
        put_patterns(json, tower, &tower->plan);
    }
    json_close_object(json);
}

static void put_gift(struct json *json, const struct tower *tower, struct gift gift)
{
    if (gift.kind == GIFT_UPGRADE)
        json_put_string(json, "upgrade", tower_rules_of(tower)->upgrades[gift.which].key);
    if (gift.kind == GIFT_RELIC)
        json_put_string(json, "relic", tower_rules_of(tower)->relics[gift.which].key);
    if (gift.kind == GIFT_TOOL)
        json_put_string(json, "tool", tower_rules_of(tower)->tools[gift.which].key);
    if (gift.heal > 0)
        json_put_integer(json, "heal", tower_healing(tower, gift));
    if (gift.gold > 0)
        json_put_integer(json, "gold", gift.gold);
}

static void put_counts(struct json *json, const char *key, const struct tower *tower,
                       const uint8_t counts[ENEMY_KINDS_MAX])
{
    json_open_object(json, key);
    for (uint32_t kind = 0; kind < ENEMY_KINDS_MAX; kind++) {
        if (counts[kind] > 0)
            json_put_integer(json, tower_rules_of(tower)->enemies[kind].key, counts[kind]);
    }
    json_close_object(json);
}

static void put_door(struct json *json, const struct tower *tower, const struct plan *plan)
{
    json_put_boolean(json, "open", !tower_fighting(tower));
    json_put_string(json, "room", room_role_key(plan->role));
    put_gift(json, tower, plan->reward);
    if (plan->objective != OBJECTIVE_NONE)
        json_put_string(json, "objective", objective_key(plan->objective));
    if (plan->stall != STALL_NONE)
        json_put_string(json, "stall", stall_key(plan->stall));
    put_counts(json, "enemies", tower, plan->enemies);
    put_counts(json, "elites", tower, plan->elites);
    if (plan->role == ROOM_BOSS)
        put_patterns(json, tower, plan);
}

static void put_item(struct json *json, const struct tower *tower, const struct item *item)
{
    json_open_object(json, NULL);
    json_put_string(json, "kind", item_key(item->kind));
    put_position(json, item->at);
    put_gift(json, tower, item->gift);
    if (item->kind == ITEM_GOOD)
        json_put_integer(json, "price", item->price);
    if (item->blood > 0)
        json_put_integer(json, "max_hp_price", item->blood);
    if (item->kind == ITEM_DOOR)
        put_door(json, tower, &tower->exits[item->door]);
    json_close_object(json);
}

static void put_marks(struct json *json, const struct tower *tower)
{
    const struct tile_set danger = tower_danger(tower);
    struct marks marks;

    put_tiles(json, "danger", &danger);
    tower_marks(tower, &marks);
    json_open_array(json, "marks");
    for (const struct mark *mark = marks.list; mark < marks.list + marks.count; mark++) {
        json_open_object(json, NULL);
        json_put_string(json, "kind", mark_keys[mark->kind]);
        if (subject_is_tower_enemy(mark->source))
            json_put_integer(json, "enemy", mark->id);
        json_put_integer(json, "damage", mark->damage);
        json_put_integer(json, "turns", mark->turns);
        put_tiles(json, "tiles", &mark->tiles);
        json_close_object(json);
    }
    json_close_array(json);
}

static void put_build(struct json *json, const struct tower *tower)
{
    const struct tower_rules *const rules = tower_rules_of(tower);

    json_put_string(json, "kit", rules->kits[tower->kit].key);
    json_put_integer(json, "rung", tower->layout.rung);
    json_put_integer(json, "dash", tower->dash_wait);
    json_put_integer(json, "charge", tower->charge);
    json_put_integer(json, "ward", tower->ward);
    json_open_array(json, "relics");
    for (uint32_t relic = 0; relic < rules->relic_count; relic++) {
        if (tower_holds(tower, relic))
            json_put_string(json, NULL, rules->relics[relic].key);
    }
    json_close_array(json);
    json_open_array(json, "spent_relics");
    for (uint32_t relic = 0; relic < rules->relic_count; relic++) {
        if (tower_holds(tower, relic) && tower_relic_is_spent(tower, relic))
            json_put_string(json, NULL, rules->relics[relic].key);
    }
    json_close_array(json);
    json_open_object(json, "upgrades");
    for (uint32_t upgrade = 0; upgrade < rules->upgrade_count; upgrade++) {
        if (tower->upgrades[upgrade] > 0)
            json_put_integer(json, rules->upgrades[upgrade].key, tower->upgrades[upgrade]);
    }
    json_close_object(json);
}

static void put_tool(struct json *json, const struct tower *tower)
{
    put_key(json, "tool", tower_rules_of(tower)->tools[tower->tool].key);
    json_put_integer(json, "tool_wait", tower->tool_wait);
    if (point_inside_border(tower->spear))
        put_point(json, "spear", tower->spear);
}

static void put_objective(struct json *json, const struct tower *tower)
{
    static const char *const statuses[] = {NULL, "open", "met", "failed"};
    const struct objective_state *const state = &tower->objective;

    put_key(json, "objective", objective_key(tower->plan.objective));
    if (state->status == OBJECTIVE_ABSENT)
        return;
    json_put_string(json, "objective_status", statuses[state->status]);
    json_put_integer(json, "objective_left", state->left);
    json_open_array(json, "objective_tiles");
    for (uint32_t i = 0; i < TOWER_SEALS; i++) {
        if (point_inside_border(state->sites[i]))
            put_point(json, NULL, state->sites[i]);
    }
    json_close_array(json);
}

void tower_json_put(struct json *json, const struct game *game)
{
    const struct tower *const tower = &game->tower;

    json_put_string(json, "room", room_role_key(tower->plan.role));
    json_put_string(json, "room_name", tower_room(tower)->name);
    json_put_integer(json, "room_turn", tower->room_turn);
    json_put_integer(json, "bonus_turns", tower_bonus_turns_left(tower));
    json_put_integer(json, "clock", tower_clock_strikes_in(tower));
    json_put_string(json, "boss", tower_rules_of(tower)->enemies[tower->summit].key);
    json_put_integer(json, "fight_turns", tower->fight_turns);
    put_key(json, "stall", stall_key(tower->plan.stall));
    put_objective(json, tower);
    put_tool(json, tower);
    put_build(json, tower);
    json_open_array(json, "enemies");
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        if (enemy_present(&tower->enemies[id]))
            put_enemy(json, tower, id);
    }
    json_close_array(json);
    json_open_array(json, "items");
    for (uint32_t i = 0; i < TOWER_ITEMS_MAX; i++) {
        if (tower_item_shown(tower, &tower->items[i]))
            put_item(json, tower, &tower->items[i]);
    }
    json_close_array(json);
    put_marks(json, tower);
}
