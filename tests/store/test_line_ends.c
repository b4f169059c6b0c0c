/* A player's files, after an editor has saved them with a CR alone at the end of each line. */
#include <stdlib.h>
#include <string.h>

#include "store/config.h"
#include "store/player.h"
#include "store/profile.h"

static void end_lines_in_returns(struct path path)
{
    char *text = file_read(&path, NULL);

    for (char *feed = text; (feed = strchr(feed, '\n')) != NULL;)
        *feed = '\r';
    file_write_text(&path, text);
    free(text);
}

static void a_recording_is_exported_whole_and_played_on(void **state)
{
    struct player *player = *state;
    struct run *run = start_crypt(player, SEED);
    const struct path path = path_of(player, run_name(run));
    FILE *out = tmpfile();
    struct fault fault;

    play_wisely(run, 3);
    close_well(run);

    char *clean = file_read(&path, NULL);
    end_lines_in_returns(path);
    assert_true(runs_export(&player->store, strrchr(path.text, '/') + 1, out, &fault));
    rewind(out);

    char *exported = stream_read(out, NULL);
    assert_string_equal(exported, clean);
    free(exported);
    free(clean);

    run = resume(player);
    play_wisely(run, 2);
    close_well(run);
    run = resume(player);
    assert_int_equal(run_recording(run)->actions, 5);
    close_well(run);
}

static void finish_a_run(struct player *player)
{
    struct run *run = start_crypt(player, SEED);

    die(run);
    close_well(run);
}

static void the_scores_and_the_profile_are_added_to(void **state)
{
    struct player *player = *state;
    struct profile before = {0};
    struct profile after = {0};
    struct fault fault;

    finish_a_run(player);
    finish_a_run(player);
    assert_true(profile_load(&before, &player->store, &fault));
    end_lines_in_returns(scores_of(player));
    end_lines_in_returns(data_file_of(player, "profile"));
    assert_int_equal(count_scores(player), 2);
    finish_a_run(player);
    assert_int_equal(count_scores(player), 3);
    assert_true(profile_load(&after, &player->store, &fault));
    assert_int_equal(profile_get(&after, "player_id"), profile_get(&before, "player_id"));
    assert_int_equal(profile_get(&after, "runs"), 3);
}

static void the_config_keeps_its_line_ends(void **state)
{
    struct player *player = *state;
    const struct path path = path_in(&player->folder, "config");
    struct fault fault;

    file_write_text(&path, "# mine\rtips = off\r");
    assert_true(config_set(path.text, "mouse", "off", &fault));

    char *text = file_read(&path, NULL);
    assert_string_equal(text, "# mine\rtips = off\rmouse = off\r");
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        player_test(a_recording_is_exported_whole_and_played_on),
        player_test(the_scores_and_the_profile_are_added_to),
        player_test(the_config_keeps_its_line_ends),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
