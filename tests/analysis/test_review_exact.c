/*
 * `shufflecrypt-sim review` against brute force, on bots' recordings under every ruleset. The
 * search here has no table, no ordering and no history: it shares only the engine's step.
 */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "bots/bot.h"
#include "store/runs/run.h"
#include "support/folder.h"
#include "support/process.h"
#include "support/test.h"

enum {
    TURNS_MAX = 500,
    EXPECTED_BYTES = 128,
};

/* The game before each action, as it was really played. */
static struct game moments[TURNS_MAX];
static enum action actions[TURNS_MAX];

struct totals {
    uint32_t recordings, hits, traced, earlier;
};

static uint32_t record(const struct path *path, struct setup setup, enum skill skill)
{
    struct fault fault;
    struct run *run = run_record_to(path->text, setup, &fault);
    struct bot bot = bot_new(skill, setup.seed);
    uint32_t count = 0;

    assert_non_null(run);
    for (; count < TURNS_MAX && !recording_is_over(run_recording(run)); count++) {
        moments[count] = run_recording(run)->game;
        actions[count] = bot_choose(&bot, &moments[count]);
        assert_int_equal(run_play(run, actions[count], NULL), REFUSAL_NONE);
    }
    assert_true(run_close(run, &fault));
    return count;
}

static bool plays_unhurt(struct game *game, enum action action)
{
    struct events events;

    events.count = 0;
    if (game_step(game, action, &events) != REFUSAL_NONE)
        return false;
    for (uint32_t i = 0; i < events.count; i++) {
        if (events.list[i].kind == EVENT_PLAYER_HURT)
            return false;
    }
    return true;
}

static bool is_through(const struct game *before, const struct game *after)
{
    return game_standing(after).status != STATUS_PLAYING ||
           game_standing(after).passed != game_standing(before).passed;
}

static bool can_hold(const struct game *game, uint32_t turns)
{
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        struct game after = *game;

        if (plays_unhurt(&after, action) &&
            (turns == 1 || is_through(game, &after) || can_hold(&after, turns - 1)))
            return true;
    }
    return false;
}

/* `earliest` is the turn after the hit before. */
static bool find_mistake(uint32_t hit, uint32_t earliest, uint32_t *turn)
{
    for (*turn = hit; !can_hold(&moments[*turn], hit - *turn + 6); --*turn) {
        if (*turn == earliest || hit - *turn == 20 ||
            game_standing(&moments[*turn]).stage_turn == 0)
            return false;
    }
    return true;
}

static void expect(const char **json, const char *expected)
{
    if (strncmp(*json, expected, strlen(expected)) != 0)
        fail_msg("expected %s, but found %.200s", expected, *json);
    *json += strlen(expected);
}

static void expect_line_that_holds(const char **json, struct game game, uint32_t turns)
{
    for (bool held = false; !held;) {
        const struct game before = game;
        char name[16];
        enum action action;

        assert_int_equal(sscanf(*json, "\"%15[a-z-]\"", name), 1);
        assert_true(action_from_name(name, &action));
        assert_true(plays_unhurt(&game, action));
        held = --turns == 0 || is_through(&before, &game);
        *json += strlen(name) + 2;
        expect(json, held ? "]}" : ",");
    }
}

static void expect_hit(const char **json, uint32_t hit, uint32_t earliest, struct totals *totals)
{
    char expected[EXPECTED_BYTES];
    uint32_t turn;

    snprintf(expected, sizeof expected, "%s{\"hit\":%" PRIu32 ",\"floor\":%" PRIu32 ",",
             earliest > 0 ? "," : "", hit, game_standing(&moments[hit]).floor);
    expect(json, expected);
    totals->hits++;
    if (!find_mistake(hit, earliest, &turn)) {
        expect(json, "\"turn\":null,\"played\":null,\"line\":null}");
        return;
    }
    snprintf(expected, sizeof expected, "\"turn\":%" PRIu32 ",\"played\":\"%s\",\"line\":[", turn,
             action_name(actions[turn]));
    expect(json, expected);
    expect_line_that_holds(json, moments[turn], hit - turn + 6);
    totals->traced++;
    totals->earlier += turn < hit;
}

static void check_recording(const struct path *path, uint32_t count, struct totals *totals)
{
    struct finished review =
        process_run(LIST(SIM_PROGRAM, "review", path->text, "--json"), NULL, NULL);
    const char *json = review.out;
    uint32_t earliest = 0;

    assert_int_equal(review.status, 0);
    expect(&json, "{\"hits\":[");
    for (uint32_t turn = 0; turn < count; turn++) {
        struct game after = moments[turn];

        if (!plays_unhurt(&after, actions[turn])) {
            expect_hit(&json, turn, earliest, totals);
            earliest = turn + 1;
        }
    }
    assert_string_equal(json, "]}\n");
    finished_free(&review);
    totals->recordings++;
}

static void check_mode(enum mode mode, const struct path *folder)
{
    static const enum skill players[] = {SKILL_NOVICE, SKILL_REGULAR, SKILL_NOVICE};
    const struct path path = path_in(folder, "run.replay");
    struct totals totals = {0};

    for (uint32_t seed = 0; seed < sample_size(12, 500); seed++) {
        const struct setup setup = {mode, .rules = 1 + seed % mode_latest_rules(mode), seed};

        check_recording(&path, record(&path, setup, players[seed % 3]), &totals);
    }
    print_message("%s: %" PRIu32 " recordings, %" PRIu32 " hits, %" PRIu32 " traced, %" PRIu32
                  " to an earlier turn\n",
                  mode_name(mode), totals.recordings, totals.hits, totals.traced, totals.earlier);
    assert_true(totals.traced > totals.recordings);
    assert_true(totals.earlier > 0);
}

static void brute_force_agrees_in_the_crypt(void **state)
{
    check_mode(MODE_CRYPT, *state);
}

static void brute_force_agrees_in_the_tower(void **state)
{
    check_mode(MODE_TOWER, *state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(brute_force_agrees_in_the_crypt),
        cmocka_unit_test(brute_force_agrees_in_the_tower),
    };

    return cmocka_run_group_tests(tests, folder_setup, folder_teardown);
}
