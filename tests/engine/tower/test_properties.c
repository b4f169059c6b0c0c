/* What holds in every state that random play can reach, with random builds. */
#include <string.h>

#include "engine/tower/dealer/deal.h"
#include "engine/tower/extended.h"
#include "engine/tower/rulesets/numbers.h"
#include "engine/tower/scene.h"
#include "engine/tower/turn.h"
#include "support/test.h"

enum {
    TURNS_IN_A_ROOM = 70,
};

typedef void check(const struct tower *before, enum action action, const struct tower *after,
                   const struct events *events);

static struct tower random_room(const struct tower_rules *rules, struct stream *dice)
{
    const uint32_t seed = stream_below(dice, 1U << 24);
    const uint8_t rung = (uint8_t)stream_below(dice, RUNG_COUNT);
    struct place place = {1, 0, 0};
    struct tower tower;

    tower_begin(&tower, (struct layout){rules, seed, rung}, stream_below(dice, rules->kit_count));
    for (uint32_t left = stream_below(dice, 22); left > 0; left--)
        plan_advance(rules, &place);
    place.door = (uint8_t)stream_below(dice, plan_doors(rules, place));
    tower_deal(&tower, place, NULL);
    for (uint32_t left = stream_below(dice, 4) * stream_below(dice, 9); left > 0; left--) {
        const bool relic = stream_chance(dice, 70);
        const uint32_t which =
            stream_below(dice, relic ? rules->relic_count : rules->upgrade_count);

        tower_grant(&tower, (struct gift){relic ? GIFT_RELIC : GIFT_UPGRADE, (uint8_t)which, 0, 0});
    }
    if (tower_has_tools(rules))
        tower_grant(
            &tower,
            (struct gift){GIFT_TOOL, (uint8_t)stream_between(dice, TOOL_SPEAR, TOOL_URN), 0, 0});
    tower.gold = stream_below(dice, 40);
    return tower;
}

static int32_t nearest_enemy(const struct tower *tower)
{
    int32_t least = GRID_TILES;

    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        const int32_t distance = point_distance(tower->player, tower->enemies[id].at);

        if (enemy_present(&tower->enemies[id]) && distance < least)
            least = distance;
    }
    return least;
}

/* The best of a few random actions, so that fights get somewhere. Each one tried is checked. */
static void take_turn(struct tower *tower, struct stream *dice, check *holds)
{
    struct tower best = *tower;
    int32_t most = INT32_MIN;

    for (uint32_t tries = 0; tries < 4; tries++) {
        const enum action action = stream_below(dice, ACTION_COUNT);
        struct tower after = *tower;
        struct events events;
        int32_t merit = 0;

        events.count = 0;
        if (tower_step(&after, action, &events) != REFUSAL_NONE) {
            assert_memory_equal(&after, tower, sizeof after);
            assert_int_equal(events.count, 0);
            continue;
        }
        holds(tower, action, &after, &events);
        for (uint32_t i = 0; i < events.count; i++)
            merit += events.list[i].kind == EVENT_ENEMY_HURT ? 5 : 0;
        merit += 2 * after.charge - nearest_enemy(&after) - (after.hp == 0 ? 1000 : 0);
        if (merit > most) {
            most = merit;
            best = after;
        }
    }
    *tower = best;
}

static void play_rooms(const struct tower_rules *rules, struct stream *dice, uint32_t rooms,
                       check *holds)
{
    for (; rooms > 0; rooms--) {
        struct tower tower = random_room(rules, dice);

        for (uint32_t turn = 0; turn < TURNS_IN_A_ROOM && tower.status == STATUS_PLAYING; turn++) {
            tower.hp = tower.max_hp;
            if (turn % 4 == 0 && !point_inside_border(tower.spear))
                tower.tool_wait = 0;
            take_turn(&tower, dice, holds);
        }
    }
}

static void check_random_play(uint32_t salt, check *holds)
{
    const struct tower_rules extended = extended_rules();
    struct stream dice = stream_for(salt, PURPOSE_BOT, 0);

    for (uint32_t number = 1; number <= TOWER_LATEST_RULES; number++)
        play_rooms(tower_rules_numbered(number), &dice, sample_size(400, 10000), holds);
    play_rooms(&extended, &dice, sample_size(100, 2500), holds);
}

static bool has_event(const struct events *events, enum event_kind kind)
{
    for (uint32_t i = 0; i < events->count; i++) {
        if (events->list[i].kind == kind)
            return true;
    }
    return false;
}

/* Pushes and stuns that come after the first blow are the enemies' own doing. */
static bool moved_or_stunned(const struct events *events)
{
    for (uint32_t i = 0; i < events->count && events->list[i].kind != EVENT_BLOW; i++) {
        if (events->list[i].kind == EVENT_PUSH || events->list[i].kind == EVENT_STUN)
            return true;
    }
    return false;
}

/* Whether the player did anything that could stop a mark, or soften one. */
static bool interfered(const struct events *events)
{
    for (uint32_t i = 0; i < events->count; i++) {
        if (events->list[i].kind == EVENT_ENEMY_HURT && events->list[i].detail == SUBJECT_PLAYER)
            return true;
    }
    return has_event(events, EVENT_TOOL_USED) || has_event(events, EVENT_RELIC_FIRED) ||
           has_event(events, EVENT_CANCEL) || moved_or_stunned(events) ||
           has_event(events, EVENT_WARDED) || has_event(events, EVENT_REFLECT) ||
           has_event(events, EVENT_SURVIVED);
}

/* An Angler moves the player only after all of the turn's blows have landed. */
static struct point where_blows_met(const struct tower *after, const struct events *events)
{
    for (uint32_t i = 0; i < events->count; i++) {
        if (events->list[i].kind == EVENT_DRAG)
            return events->list[i].from;
    }
    return after->player;
}

static bool moved_lit_urn(const struct tower *before, const struct events *events)
{
    return events->list[0].kind == EVENT_TOOL_USED &&
           tower_terrain_at(before, events->list[0].to) == TERRAIN_LIT_URN;
}

/* A mark that the player has just moved may come to cover them. */
static uint32_t damage_from_moved(const struct tower *before, const struct events *events)
{
    const struct event *const end = events->list + events->count;
    uint32_t damage = 0;

    for (const struct event *hurt = events->list; hurt < end; hurt++) {
        bool moved = hurt->subject == SUBJECT_URN && moved_lit_urn(before, events);

        for (const struct event *push = events->list; push < hurt; push++)
            moved |=
                push->kind == EVENT_PUSH && push->subject == hurt->subject && push->id == hurt->id;
        damage += moved && hurt->kind == EVENT_PLAYER_HURT ? hurt->amount : 0;
    }
    return damage;
}

static void forecast_holds(const struct tower *before, enum action action,
                           const struct tower *after, const struct events *events)
{
    struct forecast forecast;
    uint32_t damage = 0;

    (void)action;
    tower_forecast(before, &forecast);
    for (uint32_t i = 0; i < events->count; i++)
        damage += events->list[i].kind == EVENT_PLAYER_HURT ? events->list[i].amount : 0;

    const struct point stood = where_blows_met(after, events);
    const uint32_t marked = forecast.tiles[stood.y][stood.x].now;
    const struct tile_set danger = tower_danger(before);

    assert_int_equal(tile_set_has(&danger, stood),
                     marked > 0 && tile_set_has(&before->open, stood));
    assert_in_range(damage - damage_from_moved(before, events), interfered(events) ? 0 : marked,
                    marked);
    if (has_event(events, EVENT_SURVIVED))
        assert_true(damage >= before->hp);
    else if (!has_event(events, EVENT_TAKE) && !has_event(events, EVENT_HEAL))
        assert_int_equal(before->hp - after->hp, damage < before->hp ? damage : before->hp);
}

static void the_forecast_equals_the_outcome(void **state)
{
    (void)state;
    check_random_play(1, forecast_holds);
}

/* What a move, a push or a new urn makes of the marks is what lands, to the point. */
static void moved_marks_land(const struct tower *before, enum action action,
                             const struct tower *after, const struct events *events)
{
    struct tower acted = *before;
    struct turn turn = turn_of(&acted, NULL);
    struct forecast forecast;
    uint32_t damage = 0;

    (void)after;
    if (has_event(events, EVENT_WARDED) || has_event(events, EVENT_REFLECT) ||
        has_event(events, EVENT_SURVIVED))
        return;
    player_act(&turn, action);
    for (uint32_t i = 0; i < acted.urn_count; i++)
        acted.urns[i].lit &= (turn.urns_lit >> i & 1U) == 0;
    tower_forecast(&acted, &forecast);
    for (uint32_t i = 0; i < events->count; i++)
        damage += events->list[i].kind == EVENT_PLAYER_HURT ? events->list[i].amount : 0;
    assert_int_equal(damage,
                     turn.player_spared ? 0 : forecast.tiles[acted.player.y][acted.player.x].now);
}

static void the_marks_as_the_action_leaves_them_equal_the_outcome(void **state)
{
    (void)state;
    check_random_play(6, moved_marks_land);
}

static void effects_end(const struct tower *before, enum action action, const struct tower *after,
                        const struct events *events)
{
    struct relic_set fired = {0};

    (void)action;
    assert_int_equal(after->turn, before->turn + 1);
    assert_true(events->count < EVENTS_MAX);
    for (uint32_t i = 0; i < events->count; i++) {
        if (events->list[i].kind != EVENT_RELIC_FIRED)
            continue;
        assert_true(tower_holds(after, events->list[i].detail));
        assert_false(relic_set_has(&fired, events->list[i].detail));
        relic_set_add(&fired, events->list[i].detail);
    }
}

static void every_chain_of_effects_ends(void **state)
{
    (void)state;
    check_random_play(2, effects_end);
}

static void assert_board_is_sound(const struct tower *tower)
{
    struct tile_set vacant = tower->open;
    uint32_t present = 0;

    for (uint32_t id = 0; id < TOWER_ENEMIES_MAX; id++) {
        const struct enemy *const enemy = &tower->enemies[id];

        if (!enemy_present(enemy))
            continue;
        assert_in_range(enemy->hp, enemy->intent != INTENT_FALLEN,
                        tower_enemy_max_hp(tower, enemy));
        assert_int_equal(enemy->timer == 0, enemy->intent == INTENT_HUNTING);
        for (int32_t corner = 0; corner < (enemy->large ? 4 : 1); corner++) {
            const struct point tile = point_add(enemy->at, point_at(corner % 2, corner / 2));

            assert_true(tile_set_has(&vacant, tile));
            tile_set_remove(&vacant, tile);
        }
        present += enemy_stands(enemy);
    }
    assert_memory_equal(&vacant, &tower->vacant, sizeof vacant);
    assert_true(tile_set_has(&vacant, tower->player));
    assert_int_equal(present, tower->enemy_count);
    assert_true(tower->hp <= tower->max_hp);
}

/* The floor, with what a lit urn or a collapse has taken from it for a while. */
static struct tile_set lasting_floor(const struct tower *tower)
{
    struct tile_set floor = tower->open;

    for (int32_t y = 0; y < GRID_HEIGHT; y++)
        floor.rows[y] |= tower->objective.fallen.rows[y];
    for (uint32_t i = 0; i < tower->urn_count; i++) {
        if (tower->urns[i].lit)
            tile_set_add(&floor, tower->urns[i].at);
    }
    return floor;
}

static void way_on_remains(const struct tower *before, enum action action,
                           const struct tower *after, const struct events *events)
{
    const struct tile_set floor = lasting_floor(after);
    const struct tile_set reachable = tile_set_reachable(&floor, after->player);

    (void)before, (void)action, (void)events;
    assert_board_is_sound(after);
    if (after->status != STATUS_PLAYING)
        return;
    assert_int_equal(tower_refusal(after, ACTION_WAIT), REFUSAL_NONE);
    assert_memory_equal(&reachable, &floor, sizeof reachable);
    if (tower_fighting(after))
        return;
    assert_memory_equal(&floor, &after->open, sizeof floor);
    assert_int_equal(after->items[0].kind, ITEM_DOOR);
    assert_int_equal(tower_take_refusal(after, &after->items[0]), REFUSAL_NONE);
    for (uint32_t i = 0; i < TOWER_ITEMS_MAX; i++)
        assert_true(after->items[i].kind == ITEM_NONE ||
                    tile_set_has(&reachable, after->items[i].at));
}

static void there_is_always_an_action_and_a_way_on(void **state)
{
    (void)state;
    check_random_play(3, way_on_remains);
}

static void blank_copy_agrees(const struct tower *before, enum action action,
                              const struct tower *after, const struct events *events)
{
    struct tower blank = *before;

    (void)events;
    tower_blank(&blank);
    assert_int_equal(blank.layout.seed, 0);
    assert_int_equal(tower_step(&blank, action, NULL), REFUSAL_NONE);
    assert_int_equal(blank.hp, after->hp);
    assert_int_equal(blank.gold, after->gold);
    assert_true(point_equal(blank.player, after->player));
    if (after->boss.phase == before->boss.phase)
        assert_memory_equal(blank.enemies, after->enemies, sizeof blank.enemies);
}

static void a_blanked_copy_without_events_plays_the_same(void **state)
{
    (void)state;
    check_random_play(4, blank_copy_agrees);
}

static void sound_and_forecast(const struct tower *before, enum action action,
                               const struct tower *after, const struct events *events)
{
    assert_board_is_sound(after);
    if (events->count < EVENTS_MAX)
        forecast_holds(before, action, after, events);
}

static void any_numbers_within_their_ranges_play_soundly(void **state)
{
    struct stream dice = stream_for(5, PURPOSE_BOT, 0);

    (void)state;
    for (uint32_t left = sample_size(30, 1000); left > 0; left--) {
        struct tower_rules rules = *tower_rules_numbered(1 + left % TOWER_LATEST_RULES);
        struct tower_number number;

        for (uint32_t index = 0; tower_number_at(&rules, index, &number); index++) {
            assert_true(number.least <= *number.value && *number.value <= number.most);
            if (stream_chance(&dice, 8))
                *number.value = (int16_t)(stream_chance(&dice, 50) ? number.least : number.most);
        }
        rules.proof_turns = 1;
        play_rooms(&rules, &dice, 3, sound_and_forecast);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_forecast_equals_the_outcome),
        cmocka_unit_test(the_marks_as_the_action_leaves_them_equal_the_outcome),
        cmocka_unit_test(every_chain_of_effects_ends),
        cmocka_unit_test(there_is_always_an_action_and_a_way_on),
        cmocka_unit_test(a_blanked_copy_without_events_plays_the_same),
        cmocka_unit_test(any_numbers_within_their_ranges_play_soundly),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
