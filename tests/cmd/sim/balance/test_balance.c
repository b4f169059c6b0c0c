/* shufflecrypt-sim balance, run as a user would run it. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <jansson.h>

#include "bots/bot.h"
#include "support/folder.h"
#include "support/process.h"
#include "support/test.h"
#include "util/text.h"

static const char sim[] = SIM_PROGRAM;

#define BALANCE(...) LIST(sim, "balance", __VA_ARGS__)
#define REPORT(...) report_of(BALANCE("--json", __VA_ARGS__))
#define NUMBER(json, ...) number_at(json, LIST(__VA_ARGS__))
#define MEMBER(json, ...) member_at(json, LIST(__VA_ARGS__))

static json_t *report_of(const char *const argv[])
{
    struct finished finished = process_run(argv, NULL, NULL);
    json_t *report = json_loads(finished.out, JSON_REJECT_DUPLICATES, NULL);

    assert_int_equal(finished.status, 0);
    assert_non_null(report);
    finished_free(&finished);
    return report;
}

static json_t *member_at(json_t *json, const char *const keys[])
{
    for (; *keys != NULL; keys++) {
        json = json_object_get(json, *keys);
        if (json == NULL)
            fail_msg("no member called %s", *keys);
    }
    return json;
}

static double number_at(json_t *json, const char *const keys[])
{
    const json_t *number = member_at(json, keys);

    assert_true(json_is_number(number));
    return json_number_value(number);
}

static double sum_of(json_t *figures)
{
    double sum = 0;

    for (void *at = json_object_iter(figures); at != NULL; at = json_object_iter_next(figures, at))
        sum += json_number_value(json_object_iter_value(at));
    return sum;
}

static void assert_near(double value, double expected)
{
    if (fabs(value - expected) > 1e-3)
        fail_msg("%f is not %f", value, expected);
}

static void one_bot_has_its_win_rate_at_the_top(void **state)
{
    json_t *report = REPORT("--mode=tower", "--bot=regular", "--seeds=0-5");
    const json_t *interval = MEMBER(report, "win_rate_ci");
    const double wins = NUMBER(report, "win_rate");

    (void)state;
    assert_near(NUMBER(report, "runs"), 6);
    assert_near(NUMBER(report, "endings", "won"), wins);
    assert_true(json_number_value(json_array_get(interval, 0)) <= wins);
    assert_true(json_number_value(json_array_get(interval, 1)) >= wins);
    json_decref(report);
}

static void the_parts_of_a_report_add_up(void **state)
{
    json_t *report = REPORT("--mode=tower", "--bot=novice", "--seeds=0-F");
    const json_t *histogram = MEMBER(report, "fight_turns", "histogram");
    double fights = 0;

    (void)state;
    assert_near(sum_of(MEMBER(report, "endings")), 1);
    assert_near(sum_of(MEMBER(report, "damage_by_source")), NUMBER(report, "damage"));
    assert_near(sum_of(MEMBER(report, "deaths_by_place")), NUMBER(report, "endings", "dead"));
    assert_near(sum_of(MEMBER(report, "deaths_by_source")), NUMBER(report, "endings", "dead"));
    assert_true(NUMBER(report, "gold_spent") > 0);
    assert_true(NUMBER(report, "gold_spent") <= NUMBER(report, "gold_earned"));
    for (size_t row = 0; row < json_array_size(histogram); row++)
        fights += NUMBER(json_array_get(histogram, row), "count");
    assert_true(fights > 0);
    assert_near(fights, NUMBER(report, "fight_turns", "count"));
    json_decref(report);
}

static void results_do_not_depend_on_the_jobs(void **state)
{
    (void)state;
    for (const char *const *mode = LIST("--mode=crypt", "--mode=tower"); *mode != NULL; mode++) {
        json_t *one = REPORT(*mode, "--bot=novice", "--seeds=0-13", "--jobs=1");
        json_t *three = REPORT(*mode, "--bot=novice", "--seeds=0-13", "--jobs=3");

        assert_true(json_equal(one, three));
        json_decref(one);
        json_decref(three);
    }
}

static void every_bot_plays_the_crypt_up_to_the_cap(void **state)
{
    json_t *report = REPORT("--seeds=0-3", "--turns=2");

    (void)state;
    for (enum skill skill = 0; skill < SKILL_COUNT; skill++) {
        assert_near(NUMBER(report, skills[skill].name, "turns"), 2);
        assert_near(NUMBER(report, skills[skill].name, "endings", "capped"), 1);
    }
    json_decref(report);
}

static void a_banned_verb_is_never_used(void **state)
{
    static const char *const bans[][2] = {{"--ban=dash", "dash_rate"},
                                          {"--ban=light-attack", "light_attack_rate"},
                                          {"--ban=slam", "slam_rate"}};

    (void)state;
    for (size_t ban = 0; ban < 3; ban++) {
        json_t *report = REPORT(bans[ban][0], "--bot=regular", "--seeds=0-3", "--turns=150");

        for (size_t verb = 0; verb < 3; verb++)
            assert_int_equal(NUMBER(report, bans[verb][1]) > 0, verb != ban);
        json_decref(report);
    }
}

static void relics_can_be_forced_and_withheld(void **state)
{
    json_t *report = REPORT("--force=Wake", "--family=slam", "--withhold=quake,bell",
                            "--bot=novice", "--seeds=0-1F", "--turns=40");

    (void)state;
    assert_near(NUMBER(report, "relics_taken", "wake"), 1);
    assert_true(json_is_null(MEMBER(report, "relics_taken", "quake")));
    assert_true(json_is_null(MEMBER(report, "relics_taken", "skewer")));
    assert_true(NUMBER(report, "relics_taken", "anvil") > 0);
    json_decref(report);
}

static void two_sets_of_numbers_are_compared_on_the_same_seeds(void **state)
{
    json_t *same = REPORT("--bot=novice", "--seeds=0-7", "--set=bull.hp=5", "--versus=bull.hp=5");
    json_t *harder =
        REPORT("--bot=novice", "--seeds=0-7", "--rules=1", "--versus=wanderer.hp=9,bull.hp=9");

    (void)state;
    assert_near(NUMBER(same, "versus", "turns"), NUMBER(same, "turns"));
    assert_near(NUMBER(same, "change", "damage"), 0);
    assert_true(NUMBER(harder, "versus", "fight_turns", "median") >
                NUMBER(harder, "fight_turns", "median"));
    assert_near(NUMBER(harder, "change", "damage"),
                NUMBER(harder, "versus", "damage") - NUMBER(harder, "damage"));
    json_decref(same);
    json_decref(harder);
}

static void the_numbers_can_be_listed(void **state)
{
    json_t *numbers = REPORT("--numbers", "--set=bull.hp=9");

    (void)state;
    assert_near(NUMBER(numbers, "bull.hp"), 9);
    json_decref(numbers);
}

static void a_study_plays_what_the_single_options_play(void **state)
{
    json_t *study = REPORT("--study=ladder", "--study=kits", "--bot=novice", "--seeds=0-7",
                           "--set=player.max_hp=30");
    json_t *rung = REPORT("--rung=2", "--bot=novice", "--seeds=0-7", "--set=player.max_hp=30");
    json_t *kit = REPORT("--kit=runner", "--bot=novice", "--seeds=0-7", "--set=player.max_hp=30");

    (void)state;
    assert_near(NUMBER(study, "ladder", "novice", "wins", "rung2"), NUMBER(rung, "win_rate"));
    assert_near(NUMBER(study, "kits", "novice", "wins", "runner"), NUMBER(kit, "win_rate"));
    json_decref(study);
    json_decref(rung);
    json_decref(kit);
}

static void studies_say_which_targets_are_met(void **state)
{
    json_t *report = REPORT("--study=all", "--seed=1", "--turns=20");

    (void)state;
    assert_true(json_is_true(MEMBER(report, "bots", "novice", "targets", "wins", "met")));
    assert_true(json_is_false(MEMBER(report, "bots", "expert", "targets", "wins", "met")));
    assert_true(json_is_false(MEMBER(report, "verbs", "regular", "targets", "no-slam", "met")));
    assert_true(json_is_true(MEMBER(report, "families", "regular", "targets", "gap", "met")));
    assert_true(json_is_null(MEMBER(report, "focus", "regular", "targets", "switch", "value")));
    assert_int_equal(json_object_size(MEMBER(report, "relics", "regular", "win_change")),
                     2 * tower_rules2.relic_count);
    json_decref(report);
}

static void no_unlocked_kit_wins_clearly_more_than_the_first(void **state)
{
    struct text seeds = TEXT_OF_SIZE(32);

    (void)state;
    text_add(&seeds, "--seeds=0-%X", (unsigned)sample_size(24, 400) - 1);

    json_t *report = REPORT("--study=kits", seeds.bytes);

    for (const char *const *key = LIST("duelist_ci", "runner_ci", "breaker_ci"); *key != NULL;
         key++) {
        const json_t *least =
            json_array_get(MEMBER(report, "kits", "regular", "win_change", *key), 0);

        assert_true(json_is_number(least) && json_number_value(least) <= 0);
    }
    json_decref(report);
}

static void text_has_histograms_and_fits_eighty_columns(void **state)
{
    const char *const *calls[] = {BALANCE("--bot=novice", "--seeds=0-7", "--versus=bull.hp=5"),
                                  BALANCE("--study=all", "--seed=1", "--turns=20")};

    (void)state;
    for (size_t call = 0; call < 2; call++) {
        struct finished finished = process_run(calls[call], LIST("LC_ALL=C"), NULL);

        assert_contains(finished.out, call == 0 ? "####" : "MISSED");
        for (const char *line = finished.out; *line != '\0'; line += strcspn(line, "\n") + 1)
            assert_in_range(strcspn(line, "\n"), 0, 80);
        finished_free(&finished);
    }
}

/* Records the run that balance's own bot plays on this seed. */
static void record_run(const struct path *folder, enum mode mode, uint32_t rules, uint32_t seed)
{
    const struct setup setup = {.mode = mode, .rules = rules, .seed = seed};
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    struct bot bot = bot_new(SKILL_NOVICE, seed);
    struct text actions = TEXT_OF_SIZE(32768);
    struct text hex = TEXT_OF_SIZE(16);
    struct text name = TEXT_OF_SIZE(64);
    struct text version = TEXT_OF_SIZE(32);
    struct game game;

    assert_true(game_start(&game, &setup, scratch));
    while (game_standing(&game).status == STATUS_PLAYING && !actions.cut) {
        const enum action action = bot_choose(&bot, &game);

        text_add(&actions, "%s\n", action_name(action));
        game_play(&game, action, scratch, NULL);
    }
    text_add(&hex, "%X", (unsigned)seed);
    text_add(&name, "%s-%s.replay", mode_name(mode), hex.bytes);
    text_add(&version, "--rules=%u", (unsigned)rules);

    const struct path path = path_in(folder, name.bytes);
    struct finished finished =
        process_run(LIST(sim, "play", version.bytes, "--mode", mode_name(mode), "--seed", hex.bytes,
                         "--record", path.text),
                    NULL, actions.bytes);

    assert_int_equal(finished.status, 0);
    finished_free(&finished);
    scratch_free(scratch);
}

static void assert_same_figures(json_t *people, json_t *bots)
{
    json_object_del(people, "left_out");
    assert_true(json_object_size(people) > 20);
    for (void *at = json_object_iter(people); at != NULL; at = json_object_iter_next(people, at)) {
        const char *key = json_object_iter_key(at);

        if (!json_equal(json_object_iter_value(at), json_object_get(bots, key)))
            fail_msg("%s differs", key);
    }
    json_decref(people);
    json_decref(bots);
}

static void recordings_give_the_report_that_their_players_would(void **state)
{
    const struct path *folder = *state;
    const struct path below = path_in(folder, "player");
    const struct path damaged = path_in(&below, "damaged.replay");
    const struct path lock = path_in(folder, "unfinished/tower-0.replay");

    file_write_text(&damaged, "not a recording\n");
    record_run(folder, MODE_TOWER, 2, 0);
    record_run(&below, MODE_TOWER, 2, 1);
    record_run(folder, MODE_CRYPT, 2, 7);
    record_run(folder, MODE_CRYPT, 1, 8);
    record_run(folder, MODE_TOWER, 1, 9);
    file_write_text(&lock, "");
    assert_int_equal(
        link(path_in(folder, "tower-0.replay").text, path_in(&below, "entry.replay").text), 0);

    json_t *tower = REPORT(folder->text);

    assert_near(NUMBER(tower, "left_out", "unreadable"), 1);
    assert_near(NUMBER(tower, "left_out", "other_mode"), 2);
    assert_near(NUMBER(tower, "left_out", "other_rules"), 1);
    assert_same_figures(tower, REPORT("--mode=tower", "--bot=novice", "--seeds=0-1"));
    assert_same_figures(REPORT("--mode=crypt", folder->text), REPORT("--bot=novice", "--seed=7"));
    assert_same_figures(REPORT("--mode=crypt", "--rules=1", folder->text),
                        REPORT("--bot=novice", "--rules=1", "--seed=8"));

    /* A link is followed when it is the folder named, and not when it is met inside one. */
    const struct path alias = path_in(&below, "loop");

    assert_int_equal(symlink(folder->text, alias.text), 0);
    assert_same_figures(REPORT(alias.text), REPORT("--mode=tower", "--bot=novice", "--seeds=0-1"));
}

static void assert_refused(const char *const argv[], int status, const char *words)
{
    struct finished finished = process_run(argv, NULL, NULL);

    assert_int_equal(finished.status, status);
    assert_string_equal(finished.out, "");
    assert_contains(finished.err, words);
    finished_free(&finished);
}

static void a_wrong_call_is_told_the_mend(void **state)
{
    const struct path *folder = *state;

    assert_refused(BALANCE("--bot=wizard"), 2, "novice, regular, careful or expert");
    assert_refused(BALANCE("--ban=none"), 2, "takes dash, light-attack, slam, tool or wait");
    assert_refused(BALANCE("--set=bul.hp=5"), 2, "the nearest is bull.hp");
    assert_refused(BALANCE("--set=bull.hp"), 2, "NAME=VALUE");
    assert_refused(BALANCE("--set=bull.hp=-1"), 2, "bull.hp takes a whole number from");
    assert_refused(BALANCE("--versus=bull.hp=99999999999"), 2, "bull.hp takes");
    assert_refused(BALANCE("--force=wake,quack"), 2, "the nearest is quake");
    assert_refused(BALANCE("--force=wake", "--withhold=wake"), 2, "both forced and withheld");
    assert_refused(BALANCE("--mode=crypt", "--ban=dash"), 2, "--mode tower");
    assert_refused(BALANCE("--study=kits", "--versus=bull.hp=5"), 2, "--set");
    assert_refused(BALANCE("--bot=novice", folder->text), 2, "--bot is for bots");
    assert_refused(BALANCE(folder->text), 1, "*.replay");
    assert_refused(BALANCE(path_in(folder, "absent").text), 1, "cannot read the folder");
}

static void the_crypt_has_its_own_studies_and_ban(void **state)
{
    json_t *all = REPORT("--mode=crypt", "--study=all", "--bot=novice", "--seeds=0-3");
    json_t *kinds = REPORT("--study=debuts", "--seeds=0-3");
    json_t *waits = REPORT("--bot=careful", "--seeds=0-3", "--turns=200");
    json_t *banned = REPORT("--bot=careful", "--seeds=0-3", "--turns=200", "--ban=wait");

    (void)state;
    assert_true(NUMBER(all, "depth", "novice", "targets", "median", "value") >= 1);
    assert_near(NUMBER(all, "daily", "novice", "targets", "floors"), 6);
    assert_true(NUMBER(all, "bands", "novice", "damage", "19-22") > 0);
    assert_non_null(MEMBER(all, "gold", "novice", "targets", "always", "met"));
    assert_int_equal(json_object_size(MEMBER(all, "kinds", "targets")), 9);
    assert_near(NUMBER(kinds, "debuts", "targets", "different", "value"), 1);
    assert_true(NUMBER(waits, "wait_rate") > 0);
    assert_near(NUMBER(banned, "wait_rate"), 0);
    json_decref(all);
    json_decref(kinds);
    json_decref(waits);
    json_decref(banned);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_bot_has_its_win_rate_at_the_top),
        cmocka_unit_test(the_parts_of_a_report_add_up),
        cmocka_unit_test(results_do_not_depend_on_the_jobs),
        cmocka_unit_test(every_bot_plays_the_crypt_up_to_the_cap),
        cmocka_unit_test(a_banned_verb_is_never_used),
        cmocka_unit_test(relics_can_be_forced_and_withheld),
        cmocka_unit_test(two_sets_of_numbers_are_compared_on_the_same_seeds),
        cmocka_unit_test(the_numbers_can_be_listed),
        cmocka_unit_test(a_study_plays_what_the_single_options_play),
        cmocka_unit_test(studies_say_which_targets_are_met),
        cmocka_unit_test(no_unlocked_kit_wins_clearly_more_than_the_first),
        cmocka_unit_test(text_has_histograms_and_fits_eighty_columns),
        cmocka_unit_test_setup_teardown(recordings_give_the_report_that_their_players_would,
                                        folder_setup, folder_teardown),
        cmocka_unit_test_setup_teardown(a_wrong_call_is_told_the_mend, folder_setup,
                                        folder_teardown),
        cmocka_unit_test(the_crypt_has_its_own_studies_and_ban),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
