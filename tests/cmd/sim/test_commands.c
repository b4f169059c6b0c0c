/* play, map, solve and bench, run as users run them and read with a real JSON parser. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "support/folder.h"
#include "support/process.h"
#include "support/terminal/terminal.h"
#include "support/test.h"

#define SIM(input, ...) process_run(LIST(SIM_PROGRAM, __VA_ARGS__), NULL, input)

/* Every line of a successful run's output, parsed. */
static json_t *states_of(struct finished run)
{
    json_t *states = json_array();

    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
    for (const char *line = run.out; *line != '\0'; line += strcspn(line, "\n") + 1)
        assert_int_equal(json_array_append_new(states, json_loadb(line, strcspn(line, "\n"),
                                                                  JSON_REJECT_DUPLICATES, NULL)),
                         0);
    finished_free(&run);
    return states;
}

static json_t *last_of(const json_t *array)
{
    return json_array_get(array, json_array_size(array) - 1);
}

static json_int_t number(const json_t *object, const char *key)
{
    assert_true(json_is_integer(json_object_get(object, key)));
    return json_integer_value(json_object_get(object, key));
}

static const char *string(const json_t *object, const char *key)
{
    assert_true(json_is_string(json_object_get(object, key)));
    return json_string_value(json_object_get(object, key));
}

static void a_solution_passes_twenty_floors_unhurt_and_in_par(void **state)
{
    struct finished solution = SIM(NULL, "solve", "--seed", "2BE569", "--floors", "20");
    json_t *states = states_of(SIM(solution.out, "play", "--seed", "2BE569"));
    json_int_t floor = 0;
    json_int_t par = 0;

    (void)state;
    for (size_t turn = 0; turn < json_array_size(states); turn++) {
        const json_t *now = json_array_get(states, turn);

        assert_int_equal(number(now, "turn"), turn);
        assert_int_equal(number(now, "hp"), 3);
        if (number(now, "floor") > floor) {
            assert_int_equal(turn, par);
            par += number(now, "par");
            floor++;
        }
    }
    assert_int_equal(number(last_of(states), "floor"), 21);

    json_t *messages =
        json_pack("[ss]", "You found the exit — new floor!", "Floor 21: the pattern changed");

    assert_true(json_equal(json_object_get(last_of(states), "messages"), messages));
    json_decref(messages);
    json_decref(states);
    finished_free(&solution);
}

static void the_opening_state_has_exactly_the_documented_keys(void **state)
{
    json_t *played = states_of(SIM(NULL, "play", "--seed", "#be"));
    json_t *mapped = states_of(SIM(NULL, "map", "--seed", "0xBE", "--json"));
    json_t *opening = json_array_get(played, 0);
    json_error_t error;

    (void)state;
    assert_true(json_equal(played, mapped));
    if (json_unpack_ex(opening, &error, JSON_VALIDATE_ONLY,
                       "{ss si ss si si ss si si si s[ii!] s[ii!] si s[s] s[{si ss si si si!}] "
                       "s[{ss si si!}] s[ssss!] s[!] !}",
                       "mode", "rules", "seed", "floor", "turn", "status", "hp", "max_hp", "gold",
                       "player", "gate", "par", "map", "enemies", "id", "kind", "x", "y", "hp",
                       "items", "kind", "x", "y", "legal", "messages") != 0)
        fail_msg("%s", error.text);
    assert_string_equal(string(opening, "seed"), "0000BE");
    assert_string_equal(string(opening, "status"), "playing");
    assert_int_equal(json_array_size(json_object_get(opening, "map")), 19);
    for (size_t y = 0; y < 19; y++)
        assert_int_equal(
            strspn(json_string_value(json_array_get(json_object_get(opening, "map"), y)), "#."),
            27);
    json_decref(played);
    json_decref(mapped);
}

static void a_wrong_line_adds_an_error_and_changes_nothing(void **state)
{
    char input[4096];

    (void)state;
    snprintf(input, sizeof input, "\xEF\xBB\xBFUP\r\n\r\nupp\nwait\n\033[2J\xFF\"\n%03000d\n", 0);

    json_t *states = states_of(SIM(input, "play"));

    assert_int_equal(json_array_size(states), 6);
    assert_int_equal(number(json_array_get(states, 1), "turn"), 1);
    assert_contains(string(json_array_get(states, 2), "error"), "the nearest is up");
    assert_null(strchr(string(json_array_get(states, 4), "error"), '\033'));
    json_array_clear(json_object_get(json_array_get(states, 1), "messages"));
    for (size_t i = 2; i < 6; i++) {
        assert_int_equal(json_object_del(json_array_get(states, i), "error"), 0);
        assert_true(json_equal(json_array_get(states, i), json_array_get(states, 1)));
    }
    json_decref(states);
}

static void nothing_is_legal_after_death(void **state)
{
    static const char *const actions[] = {"up\n", "down\n", "left\n", "right\n"};
    char input[8192] = "";
    size_t length = 0;

    (void)state;
    for (uint32_t dice = 1; length < sizeof input - 8; dice = dice * 1103515245 + 12345)
        length += (size_t)sprintf(input + length, "%s", actions[dice >> 30]);

    json_t *states = states_of(SIM(input, "play", "--seed", "2BE569"));

    assert_string_equal(string(last_of(states), "status"), "dead");
    assert_int_equal(number(last_of(states), "hp"), 0);
    assert_int_equal(json_array_size(json_object_get(last_of(states), "legal")), 0);
    assert_true(strlen(string(last_of(states), "error")) > 0);
    json_decref(states);
}

/* A reply that is not flushed would leave both ends waiting. */
static void each_state_is_flushed_before_the_next_action_is_read(void **state)
{
    static const char dialogue[] = "cd \"$1\" && mkfifo actions && \"$0\" play <actions | "
                                   "{ exec 3>actions; read -r _; echo up >&3; head -n 1; }";
    const struct path folder = folder_make();
    json_t *states =
        states_of(process_run(LIST("sh", "-c", dialogue, SIM_PROGRAM, folder.text), NULL, NULL));

    (void)state;
    assert_int_equal(number(last_of(states), "turn"), 1);
    json_decref(states);
    folder_remove(&folder);
}

static void the_expert_wins_a_tower_that_records_and_verifies(void **state)
{
    const struct path folder = folder_make();
    const struct path file = path_in(&folder, "won.replay");
    struct finished solution = SIM(NULL, "solve", "--mode", "tower", "--seed", "2BE569");
    json_t *states = states_of(
        SIM(solution.out, "play", "--mode", "tower", "--seed", "2BE569", "--record", file.text));
    json_t *verified = states_of(SIM(NULL, "verify", file.text));

    (void)state;
    assert_string_equal(string(json_array_get(states, 0), "room"), "start");
    assert_null(json_object_get(last_of(states), "gate"));
    assert_string_equal(string(last_of(states), "status"), "won");
    assert_true(json_equal(last_of(verified), last_of(states)));
    json_decref(states);
    json_decref(verified);
    finished_free(&solution);
    folder_remove(&folder);
}

static void a_closed_stream_never_writes_into_the_recording(void **state)
{
    const char *script = "\"$0\" play --record \"$1\" >&- 2>&-; [ $? = 1 ] && \"$0\" verify \"$1\"";
    const struct path folder = folder_make();
    const struct path file = path_in(&folder, "run.replay");
    json_t *states =
        states_of(process_run(LIST("sh", "-c", script, SIM_PROGRAM, file.text), NULL, "up\n"));

    (void)state;
    assert_string_equal(string(last_of(states), "status"), "playing");
    json_decref(states);
    folder_remove(&folder);
}

static void a_map_shows_any_floor_or_room(void **state)
{
    struct finished text = SIM(NULL, "map", "--floor", "2");
    struct finished summit = SIM(NULL, "map", "--mode", "tower", "--floor", "4");
    json_t *deep = states_of(SIM(NULL, "map", "--floor", "1000000", "--json"));
    json_t *room = states_of(SIM(NULL, "map", "--mode", "tower", "--room", "2", "--door", "2",
                                 "--kit", "Runner", "--json"));

    (void)state;
    assert_int_equal(strlen(text.out), 19 * 28);
    assert_int_equal(text.out[9 * 28 + 13], '@');
    assert_int_equal(text.out[17 * 28 + 25], '>');
    assert_non_null(strpbrk(summit.out, "&ZT"));
    assert_int_equal(number(last_of(deep), "floor"), 1000000);
    assert_int_equal(number(last_of(deep), "turn"), 0);
    assert_string_equal(string(last_of(room), "room"), "fight");
    finished_free(&text);
    finished_free(&summit);
    json_decref(deep);
    json_decref(room);
}

static void solve_gives_the_same_actions_as_json(void **state)
{
    json_t *lists = states_of(SIM(NULL, "solve", "--json"));
    json_t *opening = states_of(SIM(NULL, "map", "--json"));

    (void)state;
    assert_int_equal(json_array_size(last_of(lists)), number(last_of(opening), "par"));
    json_decref(lists);
    json_decref(opening);
}

static void bench_reports_every_measure(void **state)
{
    json_t *reports = states_of(SIM(NULL, "bench", "--seeds", "0-A", "--rules", "1", "--json"));
    struct finished table = SIM(NULL, "bench", "--mode", "crypt", "--seed", "1");

    (void)state;
    assert_int_equal(json_object_size(last_of(reports)), 15);
    assert_true(json_number_value(json_object_get(last_of(reports), "tower_million_steps_per_s")) >
                0);
    assert_contains(table.out, "dealing crypt floor 2");
    assert_null(strstr(table.out, "tower"));
    json_decref(reports);
    finished_free(&table);
}

static void long_work_shows_a_progress_bar_on_a_terminal(void **state)
{
    struct terminal *terminal =
        TERMINAL(.argv = LIST(SIM_PROGRAM, "audit", "--seeds", "0-FFFFFF", "--jobs", "1"));

    (void)state;
    terminal_wait_for(terminal, "Auditing [..............................]   0%");
    terminal_close(terminal);
}

static void a_wrong_call_exits_2_and_shows_the_mend(void **state)
{
    static const struct {
        const char *words[5];
        const char *complaint;
    } cases[] = {
        {{NULL}, "name a subcommand"},
        {{"mpa"}, "the nearest is map"},
        {{"map", "--seed", "1234567"}, "--seed 2BE569"},
        {{"map", "--seed", "\033[2J"}, "'\\x1B[2J' is not a seed"},
        {{"map", "--seed"}, "--seed needs a value"},
        {{"map", "--sede=1"}, "'--sede=1'; the nearest is --seed"},
        {{"map", "-xy"}, "unknown option '-xy'"},
        {{"map", "--json=1"}, "--json takes no value"},
        {{"map", "2BE569"}, "unexpected argument '2BE569'"},
        {{"map", "--floor", "0"}, "from 1 to 1000000"},
        {{"map", "--floor", "1000001"}, "from 1 to 1000000"},
        {{"map", "--mode", "cave"}, "--mode crypt or --mode tower"},
        {{"map", "--rules", "99"}, "the latest is --rules"},
        {{"map", "--room", "1"}, "add --mode tower"},
        {{"map", "--mode=tower", "--floor", "257"}, "the last is --floor 4"},
        {{"map", "--mode=tower", "--door", "2"}, "the last is --door 1"},
        {{"play", "--rung", "1"}, "add --mode tower"},
        {{"play", "--kit", "wizard"}, "duelist"},
        {{"audit", "--seeds", "5-4"}, "--seeds 000000-0003E7"},
        {{"audit", "--jobs", "257"}, "from 1 to 256"},
    };

    (void)state;
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const char *const *words = cases[i].words;
        struct finished run = SIM(NULL, words[0], words[1], words[2], words[3]);

        assert_contains(run.err, cases[i].complaint);
        assert_string_equal(run.out, "");
        assert_int_equal(run.status, 2);
        finished_free(&run);
    }
}

static void help_version_and_lost_output_exit_as_they_should(void **state)
{
    struct finished runs[] = {
        SIM(NULL, "--help"),
        SIM(NULL, "solve", "--help"),
        SIM(NULL, "--version"),
        process_run(LIST("sh", "-c", "\"$0\" map >&-", SIM_PROGRAM), NULL, NULL),
        SIM(NULL, "play", "--record", "/nonexistent/run.replay"),
    };

    (void)state;
    assert_contains(runs[0].out, "audit");
    assert_contains(runs[1].out, "--floors N");
    assert_contains(runs[2].out, "shufflecrypt-sim ");
    assert_contains(runs[3].err, "cannot write the output");
    assert_contains(runs[4].err, "/nonexistent/run.replay");
    for (size_t i = 0; i < sizeof runs / sizeof runs[0]; i++) {
        assert_int_equal(runs[i].status, i < 3 ? 0 : 1);
        finished_free(&runs[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solution_passes_twenty_floors_unhurt_and_in_par),
        cmocka_unit_test(the_opening_state_has_exactly_the_documented_keys),
        cmocka_unit_test(a_wrong_line_adds_an_error_and_changes_nothing),
        cmocka_unit_test(nothing_is_legal_after_death),
        cmocka_unit_test(each_state_is_flushed_before_the_next_action_is_read),
        cmocka_unit_test(the_expert_wins_a_tower_that_records_and_verifies),
        cmocka_unit_test(a_closed_stream_never_writes_into_the_recording),
        cmocka_unit_test(a_map_shows_any_floor_or_room),
        cmocka_unit_test(solve_gives_the_same_actions_as_json),
        cmocka_unit_test(bench_reports_every_measure),
        cmocka_unit_test(long_work_shows_a_progress_bar_on_a_terminal),
        cmocka_unit_test(a_wrong_call_exits_2_and_shows_the_mend),
        cmocka_unit_test(help_version_and_lost_output_exit_as_they_should),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
