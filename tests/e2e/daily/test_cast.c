/* --cast, read as JSON and played by asciinema. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "e2e/plain/dialogue.h"
#include "e2e/session/home.h"

#define ODD_NAME            \
    "a\"\\\033]0;x\a%s\xFF" \
    "é"

static struct finished run_as(const struct path *home, const char *const argv[], const char *input)
{
    char assignment[sizeof home->text + 8];

    snprintf(assignment, sizeof assignment, "HOME=%s", home->text);
    return process_run(argv,
                       LIST(assignment, "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME",
                            "LC_ALL=C.UTF-8", "USER=ada"),
                       input);
}

/* Passes three floors of the usual seed, and leaves the run unfinished. */
static void play_three_floors(const struct path *home)
{
    struct finished line =
        run_in(home, LIST(SIM_PROGRAM, "solve", "--seed", "2BE569", "--floors", "3"));

    for (char *blank = line.out; (blank = strchr(blank, ' ')) != NULL;)
        *blank = '\n';

    struct finished game = run_as(home, LIST(GAME_PROGRAM, "2BE569"), line.out);

    assert_contains(game.out, "Floor 4");
    finished_free(&game);
    finished_free(&line);
}

static struct path write_output(const struct path *home, const char *const argv[], const char *name)
{
    const struct path path = path_in(home, name);
    struct finished finished = run_as(home, argv, "");

    assert_int_equal(finished.status, 0);
    file_write_text(&path, finished.out);
    finished_free(&finished);
    return path;
}

static struct terminal *play_to_its_end(const struct path *cast)
{
    struct terminal *terminal =
        TERMINAL(.argv = LIST("asciinema", "play", "--speed", "1000", cast->text), .rows = 25);

    assert_int_equal(terminal_wait_exit(terminal), 0);
    return terminal;
}

static void a_cast_has_a_marker_for_each_floor_and_a_pace_that_can_be_followed(void **state)
{
    play_three_floors(*state);

    const struct path path = write_output(*state, LIST(GAME_PROGRAM, "--cast"), "run.cast");
    FILE *file = fopen(path.text, "r");
    json_t *line = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL);
    char markers[64] = "";
    double last = 0;

    assert_int_equal(json_integer_value(json_object_get(line, "version")), 2);
    assert_int_equal(json_integer_value(json_object_get(line, "width")), 80);
    assert_int_equal(json_integer_value(json_object_get(line, "height")), 24);
    for (json_decref(line); (line = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL)) != NULL;
         json_decref(line)) {
        const char *kind;
        const char *data;
        double time;

        assert_int_equal(json_unpack(line, "[Fss!]", &time, &kind, &data), 0);
        assert_true(time >= last);
        last = time;
        if (strcmp(kind, "m") == 0)
            snprintf(markers + strlen(markers), sizeof markers - strlen(markers), "%s,", data);
        else
            assert_string_equal(kind, "o");
    }
    assert_true(feof(file));
    fclose(file);
    assert_string_equal(markers, "Floor 1,Floor 2,Floor 3,Floor 4,");
    assert_in_range((uint32_t)last, 47 / 4, 47 / 2); /* seconds for its 47 turns */
}

static void asciinema_ends_on_the_board_that_the_game_shows(void **state)
{
    play_three_floors(*state);

    const struct path cast = write_output(*state, LIST(GAME_PROGRAM, "--cast"), "run.cast");
    const struct path recording =
        write_output(*state, LIST(GAME_PROGRAM, "--export"), "run.replay");
    struct terminal *player = play_to_its_end(&cast);
    struct terminal *game = TERMINAL(.argv = LIST(GAME_PROGRAM, "--replay", recording.text));

    terminal_wait_for(game, "Replay by ada");
    terminal_type(game, " " TYPE_DOWN TYPE_DOWN TYPE_DOWN);
    terminal_wait_for(game, "Floor 4");
    terminal_wait_still(game);
    assert_true(terminal_shows(player, "Replay by ada"));
    assert_false(terminal_shows(player, "? help"));
    assert_true(terminal_shows(player, "shufflecrypt --seed 2BE569 --rules 2"));
    for (int32_t row = 5; row < 21; row++)
        for (int32_t column = 13; column < 67; column++)
            assert_int_equal(terminal_cell(player, column, row).character,
                             terminal_cell(game, column, row).character);
    assert_true(terminal_modes(player).cursor_visible);
    terminal_close(game);
    terminal_close(player);
}

static void a_cast_of_a_finished_run_ends_on_its_result(void **state)
{
    play_three_floors(*state);
    free(transcript_of(*state, LIST("crypt"), "retire\nyes\n"));

    const struct path cast = write_output(*state, LIST(GAME_PROGRAM, "--cast"), "run.cast");
    struct terminal *player = play_to_its_end(&cast);

    assert_contains(terminal_text(player), "Floor 4, retired · unhurt · on par");
    terminal_close(player);
}

static void a_name_in_a_cast_stays_text(void **state)
{
    const struct path recording = path_in(*state, "odd.replay");

    file_write_text(
        &recording,
        "shufflecrypt recording 1\nmode crypt\nrules 1\nseed 2BE56A\nkit 0\nrung 0\nrun 1\n"
        "started 1798156800\nplayer " ODD_NAME "\nplayer_id 0000000000000000\norigin chosen\n"
        "floor 1 attempt 1 par 22\nright\n");

    const struct path cast =
        write_output(*state, LIST(GAME_PROGRAM, "--cast", "--replay", recording.text), "odd.cast");
    char *text = file_read(&cast, NULL);
    json_t *header = json_loads(text, JSON_DISABLE_EOF_CHECK, NULL);
    struct terminal *terminal = play_to_its_end(&cast);

    assert_string_equal(json_string_value(json_object_get(header, "title")),
                        "Replay by a\"\\\\x1B]0;x\\x07%s\\xFFé");
    assert_true(terminal_shows(terminal, "a\"\\\\x1B]0;x\\x07%s\\xFFé"));
    assert_null(strstr(terminal_output(terminal, NULL), "\033]"));
    terminal_close(terminal);
    json_decref(header);
    free(text);
}

static void a_cast_does_not_show_what_lies_ahead_of_a_ranked_run(void **state)
{
    const struct path friend = folder_make();
    char seed[8] = "";
    char *heard = transcript_of(*state, LIST("--new"), "");

    assert_int_equal(sscanf(strstr(heard, "seed "), "seed %6s", seed), 1);
    free(heard);
    free(transcript_of(&friend, LIST(seed), "retire\nyes\n"));

    const struct path recording =
        write_output(&friend, LIST(GAME_PROGRAM, "--export"), "run.replay");
    struct finished refused =
        run_in(*state, LIST(GAME_PROGRAM, "--cast", "--replay", recording.text));

    assert_int_equal(refused.status, 1);
    assert_string_equal(refused.out, "");
    assert_contains(refused.err, "your run 1 on that seed is still being played for a rank");
    finished_free(&refused);
    assert_prints(*state, "--cast", LIST("\"version\":2"));
    free(transcript_of(*state, LIST("crypt"), "retire\nyes\n"));
    write_output(*state, LIST(GAME_PROGRAM, "--cast", "--replay", recording.text), "run.cast");
    folder_remove(&friend);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(a_cast_has_a_marker_for_each_floor_and_a_pace_that_can_be_followed),
        AT_HOME(asciinema_ends_on_the_board_that_the_game_shows),
        AT_HOME(a_cast_of_a_finished_run_ends_on_its_result),
        AT_HOME(a_name_in_a_cast_stays_text),
        AT_HOME(a_cast_does_not_show_what_lies_ahead_of_a_ranked_run),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
