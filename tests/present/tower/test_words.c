/* The tower in words. */
#include <string.h>

#include "engine/array.h"
#include "engine/tower/arena.h"
#include "engine/tower/dealer/deal.h"
#include "present/tower/words.h"
#include "support/test.h"

enum {
    DESCRIPTION_BYTES = 1024,
};

static char said[4 * DESCRIPTION_BYTES];

/* The messages of the last action of some, with '|' after each. */
static const char *news_of(struct tower *tower, const char *actions)
{
    const struct events *events = play(tower, actions);
    struct text text = text_in(said, sizeof said);

    for (uint32_t i = 0; i < events->count; i++) {
        if (tower_add_event(&text, tower, &events->list[i]) != NEWS_NONE)
            text_add(&text, "|");
    }
    return said;
}

static const char *look_at(const struct tower *tower, struct point at)
{
    struct text text = text_in(said, DESCRIPTION_BYTES);

    tower_describe_tile(&text, tower, at);
    assert_false(text.cut);
    return said;
}

static void a_turn_is_told_in_order_with_its_numbers(void **state)
{
    struct tower rush = scene(".@.z.b#z\n");
    struct tower slam = scene("~z@\n");

    (void)state;
    assert_string_equal(news_of(&rush, "."), "The Bull lowers its horns|");
    assert_string_equal(news_of(&rush, "."),
                        "The Bull tramples you for 2|The Wanderer takes 2 from a Bull|"
                        "The Wanderer falls to a Bull|The Bull is stunned for 2 turns|");
    assert_string_equal(
        news_of(&slam, "cs"),
        "You slam the ground|You hit the Wanderer for 1|The Wanderer is thrown back|"
        "The Wanderer falls into the gap|Cleared in 2 turns|+3 gold|"
        "Speed bonus: +4 gold|");
}

static void every_event_has_words_unless_the_board_says_it_all(void **state)
{
    struct tower tower = scene("@z\n");

    (void)state;
    tower.plan.boss = ENEMY_WARDEN;
    for (enum event_kind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        const struct event event = {kind, enemy_kind_subject(ENEMY_BULL, false), .detail = 1,
                                    .amount = 1};
        const bool silent = kind == EVENT_MOVE || kind == EVENT_ENEMY_MOVE ||
                            kind == EVENT_ATTACK || kind == EVENT_BLOW || kind == EVENT_TAKE ||
                            (kind >= EVENT_STRIKE && kind < EVENT_ROOM_ENTERED);
        struct text text = TEXT_OF_SIZE(64);

        assert_int_equal(tower_add_event(&text, &tower, &event) == NEWS_NONE, silent);
        assert_int_equal(text.length == 0, silent);
    }
}

static void a_full_meter_is_news_and_its_filling_is_not(void **state)
{
    struct tower tower = arena("@3.\n"
                               "...\n");
    struct event event = {EVENT_STAGGER, enemy_kind_subject(ENEMY_MASON, false), .amount = 2};
    struct text text = text_in(said, sizeof said);

    (void)state;
    assert_int_equal(tower_add_event(&text, &tower, &event), NEWS_MINOR);
    event.kind = EVENT_STUN;
    assert_int_equal(tower_add_event(&text, &tower, &event), NEWS_MAIN);
    assert_contains(said, "The Mason loses its attack");
}

static void a_tools_preview_counts_those_who_fare_alike(void **state)
{
    struct tower tower = arena_with_tool(TOOL_SHOVE, "ww@zz\n");
    struct text text = text_in(said, sizeof said);

    (void)state;
    tower.enemies[0].hp = 1;
    tower_describe_aim(&text, &tower);
    assert_string_equal(said, "Left: 2 Wanderers fall. Right: Bull takes 2, Bull takes 1.");
}

static void a_tools_preview_speaks_of_an_urn_only_if_it_lights_one(void **state)
{
    const struct tower no_room_behind = arena_with_tool(TOOL_SWAP, "@...3.\n"
                                                                   "......\n");
    const struct tower urn = arena_with_tool(TOOL_URN, "@....z\n");
    struct text text = text_in(said, sizeof said);

    (void)state;
    assert_int_equal(tower_refusal(&no_room_behind, action_use(DIRECTION_RIGHT)), REFUSAL_NONE);
    tower_describe_aim(&text, &no_room_behind);
    assert_string_equal(said, "");
    tower_describe_aim(&text, &urn);
    assert_contains(said, "The urn will burst");
}

static void the_matrons_eggs_are_a_detail_and_its_other_marks_are_news(void **state)
{
    const struct tower tower = arena("@2.\n"
                                     "...\n");
    struct event event = {EVENT_MARK, enemy_kind_subject(ENEMY_MATRON, false),
                          .detail = MARK_HATCH};
    struct text text = text_in(said, sizeof said);

    (void)state;
    assert_int_equal(tower_add_event(&text, &tower, &event), NEWS_DETAIL);
    assert_string_equal(said, "The Matron lays eggs");
    event.detail = MARK_WEB;
    assert_int_equal(tower_add_event(&text, &tower, &event), NEWS_MAIN);
}

static void every_refusal_and_death_has_its_words(void **state)
{
    struct tower tower = scene("@...z\n");
    struct text text = text_in(said, sizeof said);

    (void)state;
    play(&tower, "R");
    for (enum refusal refusal = REFUSAL_NONE + 1; refusal < REFUSAL_COUNT; refusal++)
        tower_add_refusal(&text, &tower, refusal);
    for (enum subject killer = SUBJECT_ENEMY; killer <= SUBJECT_SPIKES; killer++)
        if (killer >= SUBJECT_URN || tower_rules_has_subject(&tower_rules1, killer))
            tower_add_death(&text, killer);
    assert_null(strstr(said, "null"));
    assert_contains(said, "The dash is not ready for 4 more turns");
    assert_contains(said, "trampled by an elite Bull");
    assert_contains(said, "struck down by the Warden");
    assert_contains(said, "impaled on spikes");
}

static void looking_gives_who_is_there_and_each_mark_with_exact_numbers(void **state)
{
    struct tower tower = scene("n.@w^\n"
                               "#u~..\n");

    (void)state;
    play(&tower, ".");
    assert_string_equal(look_at(&tower, scene_tile(2, 0)),
                        "You, 5/5 HP, charge 0.\nSniper's laser: 3 damage in 2 turns.\n"
                        "Wanderer's claw: 1 damage after your next action.");
    assert_contains(look_at(&tower, scene_tile(0, 0)), "Sniper, 1/1 HP, fires in 2. Never moves.");
    assert_contains(look_at(&tower, scene_tile(4, 0)), "Spikes. In a fight they rise every 3");
    assert_contains(look_at(&tower, scene_tile(1, 1)), "Urn. Cover");
    assert_contains(look_at(&tower, scene_tile(0, 1)), "Wall.");
    assert_string_equal(look_at(&tower, scene_tile(4, 1)), "Floor.");
}

static void a_door_shows_its_reward_and_guards_and_what_would_be_left_behind(void **state)
{
    struct tower tower = scene("D$@z\n");

    (void)state;
    tower.exits[0] = (struct plan){.place = {1, 2, 0},
                                   .role = ROOM_FIGHT,
                                   .harder = true,
                                   .reward = {.kind = GIFT_UPGRADE, .which = UPGRADE_HEART},
                                   .enemies = {3, 1},
                                   .elites = {0, 1}};
    assert_contains(look_at(&tower, scene_tile(0, 0)), "Shut until the last enemy falls.");
    play(&tower, "rr");
    assert_string_equal(look_at(&tower, scene_tile(0, 0)),
                        "Door: Heart. You have not taken the chest. Gain 1 maximum HP. Stacks 3 "
                        "times. Guarded by 3 Wanderers, 1 elite Bull. The harder door.");
    tower.layout.rung = rung_with(HARDSHIP_REGROWTH);
    assert_contains(look_at(&tower, scene_tile(0, 0)), "1 elite Bull, whose wounds heal.");
}

static void a_cross_warns_that_no_one_move_leaves_it(void **state)
{
    static const char room[] = ".......\n"
                               ".......\n"
                               "..@....\n"
                               ".......\n"
                               "......%c\n";

    (void)state;
    for (const char *enemy = "KN"; *enemy != '\0'; enemy++) {
        struct text picture = TEXT_OF_SIZE(sizeof room);

        text_add(&picture, room, *enemy);

        struct tower tower = scene(picture.bytes);

        tower.plan.patterns[0][0] = PATTERN_CROSS;
        assert_contains(news_of(&tower, "."), "a cross of lasers: leaving it takes two moves|");
        for (const char *move = "udlrUDLR"; *move != '\0'; move++) {
            struct tower moved = tower;

            play(&moved, (char[]){*move, '.', '\0'});
            assert_true(moved.hp < tower.hp);
        }
        play(&tower, "ul");
        assert_int_equal(tower.hp, tower.max_hp);
    }
}

static void a_wall_is_not_called_cover_from_a_cross(void **state)
{
    struct tower towers[] = {scene("@#K\n"), scene("@#N\n")};

    (void)state;
    towers[0].plan.patterns[0][0] = PATTERN_CROSS;
    for (struct tower *tower = towers; tower < towers + COUNT_OF(towers); tower++) {
        assert_contains(look_at(tower, scene_tile(1, 0)), "but not a cross of lasers.");
        assert_contains(look_at(tower, scene_tile(2, 0)), "through any cover");
        play(tower, "...");
        assert_int_equal(tower->hp, tower->max_hp - 3);
    }
}

static void the_ring_is_called_the_square_that_it_is(void **state)
{
    struct tower tower = scene("K@.\n"
                               "...\n"
                               "...\n");

    (void)state;
    tower.plan.patterns[0][0] = PATTERN_RING;
    play(&tower, ".");
    assert_contains(look_at(&tower, scene_tile(0, 0)), "Ring: a square 2 tiles out each way");
    assert_contains(look_at(&tower, scene_tile(2, 2)), "Warden's claw: 3 damage");
}

static void the_warden_is_described_as_the_rung_has_it(void **state)
{
    struct tower tower = scene("K@\n");

    (void)state;
    assert_null(strstr(look_at(&tower, scene_tile(0, 0)), "every phase"));
    tower.layout.rung = rung_with(HARDSHIP_BOSS_UNBOUND);
    assert_contains(look_at(&tower, scene_tile(0, 0)), "every phase marks both. It has");
}

static void the_help_gives_the_reach_of_this_builds_lunge(void **state)
{
    struct tower tower = scene_with_relic(RELIC_PIKE, "@..Z\n");
    struct text text = text_in(said, sizeof said);

    (void)state;
    tower_describe_action(&text, &tower, ACTION_RIGHT);
    assert_contains(said, "up to 3 tiles ahead to lunge for 2;");
    assert_contains(news_of(&tower, "r"), "You hit the Bull for ");
}

static const char *offer(const struct tower *tower, enum gift_kind kind, uint32_t which)
{
    const struct item good = {.kind = ITEM_GOOD,
                              .gift = {.kind = (uint8_t)kind, .which = (uint8_t)which}};
    struct text text = text_in(said, sizeof said);

    tower_describe_item(&text, tower, &good);
    return said;
}

static uint32_t count_needless(const struct tower *tower)
{
    uint32_t count = 0;

    for (uint32_t upgrade = 0; upgrade < tower_rules1.upgrade_count; upgrade++)
        count += strstr(offer(tower, GIFT_UPGRADE, upgrade), "No use now") != NULL;
    for (uint32_t relic = 0; relic < tower_rules1.relic_count; relic++)
        count += strstr(offer(tower, GIFT_RELIC, relic), "No use now") != NULL;
    return count;
}

static void an_offer_that_the_build_cannot_use_says_so(void **state)
{
    struct tower pilgrim = scene("@\n");
    struct tower runner = scene_with_kit(KIT_RUNNER, "@\n");
    const struct tower duelist = scene_with_kit(KIT_DUELIST, "@\n");

    (void)state;
    assert_int_equal(count_needless(&pilgrim), 0);
    assert_contains(offer(&pilgrim, GIFT_HEAL, 0), "Your health is full.");
    assert_int_equal(count_needless(&duelist), 3);
    assert_contains(offer(&duelist, GIFT_UPGRADE, UPGRADE_MAUL), "Maul (no use) for ");
    assert_contains(offer(&duelist, GIFT_RELIC, RELIC_QUAKE), "you have no full slam.");
    assert_contains(offer(&duelist, GIFT_RELIC, RELIC_LODESTONE), "only one charge level.");

    assert_int_equal(count_needless(&runner), 0);
    tower_grant(&runner, (struct gift){.kind = GIFT_UPGRADE, .which = UPGRADE_BOOTS});
    assert_contains(offer(&runner, GIFT_UPGRADE, UPGRADE_BOOTS), "cannot be ready any sooner.");
    tower_grant(&runner, (struct gift){.kind = GIFT_UPGRADE, .which = UPGRADE_BOOTS});
    assert_contains(offer(&runner, GIFT_UPGRADE, UPGRADE_BOOTS), "now: you hold them all.");

    tower_grant(&pilgrim, (struct gift){.kind = GIFT_RELIC, .which = RELIC_LODESTONE});
    assert_contains(offer(&pilgrim, GIFT_UPGRADE, UPGRADE_KNUCKLE), "skips level 1.");
    tower_grant(&pilgrim, (struct gift){.kind = GIFT_RELIC, .which = RELIC_DYNAMO});
    assert_int_equal(count_needless(&pilgrim), 0);
}

static void a_mirror_promises_no_laser_to_a_duelists_fullest_charge(void **state)
{
    struct tower tower = scene_with_kit(KIT_DUELIST, "@..n\n");

    (void)state;
    assert_contains(offer(&tower, GIFT_RELIC, RELIC_MIRROR), "At level 2 it turns a laser");
    tower_grant(&tower, (struct gift){.kind = GIFT_RELIC, .which = RELIC_MIRROR});
    assert_contains(news_of(&tower, "c.."), "laser burns you");
}

static void an_offer_that_comes_too_late_says_so(void **state)
{
    struct tower tower = scene("@\n");
    const uint8_t positions = (uint8_t)plan_positions(tower.layout.rules, TOWER_FLOORS);

    (void)state;
    tower.plan.place = (struct place){TOWER_FLOORS, (uint8_t)(positions - 3), 0};
    assert_int_equal(count_needless(&tower), 0);
    tower.plan.place.position++;
    assert_int_equal(count_needless(&tower), 2);
    assert_contains(offer(&tower, GIFT_RELIC, RELIC_GILDED_CHAIN), "no shop lies ahead");
    assert_contains(offer(&tower, GIFT_UPGRADE, UPGRADE_SANDGLASS), "no shop lies ahead");
    tower.layout.rung = rung_with(HARDSHIP_REINFORCEMENTS);
    assert_int_equal(count_needless(&tower), 1);
    tower.plan.place.position++;
    assert_contains(offer(&tower, GIFT_RELIC, RELIC_LAUREL), "no speed bonus lies ahead");
}

static void assert_all_is_described(const struct tower *tower)
{
    struct text text = TEXT_OF_SIZE(DESCRIPTION_BYTES);

    tower_add_place(&text, tower);
    tower_describe_room(&text, tower);
    assert_false(text.cut);
    for (int8_t y = tower->bounds.least.y; y <= tower->bounds.most.y; y++) {
        for (int8_t x = tower->bounds.least.x; x <= tower->bounds.most.x; x++) {
            const char *words = look_at(tower, point_at(x, y));

            assert_in_range(words[0], 'A', 'Z');
            assert_int_equal(words[strlen(words) - 1], '.');
            assert_null(strchr(words, '{'));
        }
    }
}

static void every_tile_of_every_room_is_described_in_whole_sentences(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < sample_size(4, 100); seed++) {
        struct tower tower;
        struct place place = {1, 0, 0};

        tower_begin(&tower, (struct layout){tower_rules_numbered(1), seed, 5}, KIT_PILGRIM);
        do {
            tower_deal(&tower, place, NULL);
            tower.hp = tower.max_hp = 100;
            play(&tower, "..");
            assert_all_is_described(&tower);
        } while (plan_advance(tower.layout.rules, &place));
    }
}

static const char *tip(const struct tower *tower, uint64_t *taught)
{
    static const struct tower_keys keys = {"F", "E", "Space", ".", "Enter", "X", "G", "T"};
    struct text text = text_in(said, sizeof said);
    const bool added = tower_add_tip(&text, tower, &keys, taught);

    assert_int_equal(added, text.length > 0);
    return said;
}

static void each_verb_is_taught_once_when_it_is_of_use(void **state)
{
    struct tower tower = scene("$@...w\n");
    uint64_t taught = 0;

    (void)state;
    assert_contains(tip(&tower, &taught), "E charges");
    assert_string_equal(tip(&tower, &taught), "");
    play(&tower, "c");
    assert_contains(tip(&tower, &taught), "Space slams");
    assert_contains(tip(&tower, &taught), "Wait (.)");
    play(&tower, ".");
    assert_contains(tip(&tower, &taught), "lunge");
    play(&tower, "r");
    assert_contains(tip(&tower, &taught), "Marked tiles");
    assert_contains(tip(&tower, &taught), "F and a direction dashes");
    assert_contains(tip(&tower, &taught), "Move into an enemy");
    play(&tower, "rll");
    assert_contains(tip(&tower, &taught), "Enter takes");
}

static void a_second_charge_is_urged_only_on_those_who_have_one(void **state)
{
    struct tower pilgrim = scene("@....z\n");
    struct tower duelist = scene_with_kit(KIT_DUELIST, "@....z\n");

    (void)state;
    play(&pilgrim, "c");
    play(&duelist, "c");
    assert_contains(tip(&pilgrim, &(uint64_t){0}), "charge twice");
    assert_string_equal(tip(&duelist, &(uint64_t){0}), "Space slams all around you");
}

static void the_hook_is_said_to_pull(void **state)
{
    struct tower tower = arena_with_tool(TOOL_HOOK, "@...z#z\n");

    (void)state;
    assert_contains(news_of(&tower, ">"), "The Bull is pulled in|");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_is_told_in_order_with_its_numbers),
        cmocka_unit_test(every_event_has_words_unless_the_board_says_it_all),
        cmocka_unit_test(a_full_meter_is_news_and_its_filling_is_not),
        cmocka_unit_test(a_tools_preview_counts_those_who_fare_alike),
        cmocka_unit_test(a_tools_preview_speaks_of_an_urn_only_if_it_lights_one),
        cmocka_unit_test(the_matrons_eggs_are_a_detail_and_its_other_marks_are_news),
        cmocka_unit_test(every_refusal_and_death_has_its_words),
        cmocka_unit_test(looking_gives_who_is_there_and_each_mark_with_exact_numbers),
        cmocka_unit_test(a_door_shows_its_reward_and_guards_and_what_would_be_left_behind),
        cmocka_unit_test(a_cross_warns_that_no_one_move_leaves_it),
        cmocka_unit_test(a_wall_is_not_called_cover_from_a_cross),
        cmocka_unit_test(the_ring_is_called_the_square_that_it_is),
        cmocka_unit_test(the_warden_is_described_as_the_rung_has_it),
        cmocka_unit_test(the_help_gives_the_reach_of_this_builds_lunge),
        cmocka_unit_test(an_offer_that_the_build_cannot_use_says_so),
        cmocka_unit_test(a_mirror_promises_no_laser_to_a_duelists_fullest_charge),
        cmocka_unit_test(an_offer_that_comes_too_late_says_so),
        cmocka_unit_test(every_tile_of_every_room_is_described_in_whole_sentences),
        cmocka_unit_test(each_verb_is_taught_once_when_it_is_of_use),
        cmocka_unit_test(a_second_charge_is_urged_only_on_those_who_have_one),
        cmocka_unit_test(the_hook_is_said_to_pull),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
