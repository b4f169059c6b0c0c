/* A host's files, without SSH. */
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/array.h"
#include "engine/seed.h"
#include "hosting/folder/live.h"
#include "hosting/folder/prune.h"
#include "hosting/folder/shared_board.h"
#include "hosting/folder/spoiler.h"
#include "hosting/folder/usage.h"
#include "hosting/players/player.h"
#include "hosting/players/presence.h"
#include "hosting/rig/script.h"
#include "store/index/queries.h"
#include "store/runs/runs.h"
#include "support/folder.h"
#include "support/scores.h"
#include "support/test.h"
#include "util/lines.h"

enum {
    DAY = 20000,
    NOON = DAY * 86400 + 43200,
    CROWD = 20,
    PATIENCE = 60000,
};

static struct player enrolled(void **state, uint64_t number)
{
    struct text id = TEXT_OF_SIZE(HOSTED_ID_BYTES);
    struct player player;

    text_add(&id, "%016" PRIx64, number);
    assert_true(player_from_id(&player, ((struct path *)*state)->text, id.bytes));
    assert_true(host_prepare(player.host));
    assert_true(host_path_make_folder(player_folder(&player)));
    return player;
}

static uint32_t post(const struct player *player)
{
    uint32_t posted = 0;

    assert_true(shared_board_post(player, &posted));
    return posted;
}

static size_t read_board(const char *host, struct score *scores, size_t most)
{
    return last_scores(shared_board_file(host).text, scores, most);
}

/* Runs `act` in many processes at once, and gives how many succeeded. */
static uint32_t crowd(const struct player *players, bool (*act)(const struct player *player))
{
    uint32_t succeeded = 0;
    int status = 0;

    for (size_t at = 0; at < CROWD; at++)
        if (fork() == 0)
            _exit(act(&players[at]) ? 0 : 1);
    while (wait(&status) > 0)
        succeeded += status == 0;
    return succeeded;
}

static void an_id_is_the_start_of_the_fingerprint(void **state)
{
    struct player player;

    (void)state;
    assert_true(player_from_fingerprint(&player, ".",
                                        "SHA256:47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU"));
    assert_string_equal(player.id, "e3b0c44298fc1c14");
    assert_true(player_number(&player) == 0xe3b0c44298fc1c14);
    assert_false(player_from_fingerprint(&player, ".", "SHA256:47DEQ"));
    assert_false(player_from_id(&player, ".", "../../../../etc/"));
}

static void names_are_plain_and_unique_in_any_case(void **state)
{
    static const char *const misspelt[] = {
        "",    "a",     "seventeen-letters", "9lives",    "a b", "a\tb",
        "a=b", "../up", "\033[2J",           "Zo\303\253"};
    const struct player ada = enrolled(state, 1);
    const struct player bob = enrolled(state, 2);

    for (size_t at = 0; at < COUNT_OF(misspelt); at++)
        assert_int_equal(player_rename(&ada, misspelt[at]), RENAME_INVALID);
    assert_int_equal(player_rename(&ada, "Guest"), RENAME_RESERVED);
    assert_int_equal(player_rename(&ada, "up"), RENAME_RESERVED);
    assert_int_equal(player_rename(&ada, "quit"), RENAME_RESERVED);
    assert_int_equal(player_rename(&ada, "abcdef0123456789"), RENAME_RESERVED);
    assert_int_equal(player_rename(&ada, player_name(&bob).text), RENAME_RESERVED);
    assert_int_equal(player_rename(&ada, "Ada"), RENAME_DONE);
    assert_int_equal(player_rename(&ada, "ADA"), RENAME_DONE);
    assert_int_equal(player_rename(&bob, "ada"), RENAME_TAKEN);
    assert_int_equal(player_rename(&ada, "sixteen_letters-"), RENAME_DONE);
    assert_int_equal(player_rename(&bob, "ada"), RENAME_DONE);
}

static void the_name_of_one_who_chose_none_finds_them_unless_it_is_shared(void **state)
{
    const struct player ada = enrolled(state, 1);
    const struct player_name shown = player_name(&ada);
    struct player found;

    assert_true(player_from_name(&found, ada.host, shown.text));
    assert_string_equal(found.id, ada.id);

    const struct player twin = enrolled(state, 2);
    assert_string_equal(player_name(&twin).text, shown.text);
    assert_false(player_from_name(&found, ada.host, shown.text));
    assert_int_equal(player_rename(&ada, "Ada"), RENAME_DONE);
    assert_true(player_from_name(&found, ada.host, shown.text));
    assert_string_equal(found.id, twin.id);
}

static bool ask_for_one_name(const struct player *player)
{
    return player_rename(player, "Ada") == RENAME_DONE;
}

static void of_many_who_ask_for_a_name_at_once_one_gets_it(void **state)
{
    struct player players[CROWD];

    for (size_t at = 0; at < CROWD; at++)
        players[at] = enrolled(state, at + 1);
    assert_int_equal(crowd(players, ask_for_one_name), 1);
}

static void a_run_is_posted_once_with_its_recording(void **state)
{
    const struct player ada = enrolled(state, 1);
    struct score board[4];
    struct header header;
    struct fault fault;

    script_retire(&ada, 7, ORIGIN_CHOSEN, NOON);
    script_retire(&ada, 8, ORIGIN_PRACTICE, NOON + 1);
    assert_int_equal(post(&ada), 1);
    assert_int_equal(post(&ada), 0);

    /* As if the game were killed before it noted its progress. */
    assert_true(host_path_remove(player_file(&ada, "posted")));
    post(&ada);
    assert_true(host_path_remove(player_file(&ada, "runs")));
    assert_int_equal(read_board(ada.host, board, 4), 1);
    assert_true(
        recording_peek(shared_board_recording(ada.host, board[0].recording).text, &header, &fault));
    assert_int_equal(header.setup.seed, 7);
}

static bool post_and_rename(const struct player *player)
{
    struct text name = TEXT_OF_SIZE(32);

    text_add(&name, "Ada%s", player->id + 12);
    return shared_board_post(player, &(uint32_t){0}) &&
           player_rename(player, name.bytes) == RENAME_DONE;
}

static void no_entry_is_lost_while_others_rewrite_the_board(void **state)
{
    struct player players[CROWD];
    struct score board[CROWD + 1];

    for (size_t at = 0; at < CROWD; at++) {
        players[at] = enrolled(state, at + 1);
        script_retire(&players[at], 7, ORIGIN_CHOSEN, NOON);
    }
    assert_int_equal(crowd(players, post_and_rename), CROWD);
    assert_int_equal(read_board(players[0].host, board, CROWD + 1), CROWD);
    for (size_t at = 0; at < CROWD; at++)
        assert_string_equal(board[at].header.player,
                            player_name(&players[board[at].header.player_id - 1]).text);
}

static void a_struck_entry_stays_struck_and_spares_the_rest(void **state)
{
    const struct player ada = enrolled(state, 1);
    const struct path file = path_in(*state, "xlogfile");
    struct score board[4];
    uint32_t struck = 0;

    file_write_text(&file, "version=9\tof=the future\n");
    script_retire(&ada, 7, ORIGIN_CHOSEN, NOON);
    script_retire(&ada, 8, ORIGIN_CHOSEN, NOON + 1);
    post(&ada);
    assert_int_equal(read_board(ada.host, board, 4), 2);
    assert_true(shared_board_strike(ada.host, board[0].recording, 0, &struck));
    assert_false(host_path_exists(shared_board_recording(ada.host, board[0].recording)));
    assert_true(host_path_exists(host_path_at("%s/struck/%s", ada.host, board[0].recording)));
    post(&ada);
    assert_int_equal(read_board(ada.host, board, 4), 1);
    assert_int_equal(board[0].header.setup.seed, 7);

    char *text = file_read(&file, NULL);
    assert_contains(text, "version=9\tof=the future\n");
    free(text);
}

static void a_new_name_changes_nothing_else_in_an_entry(void **state)
{
    const struct player ada = enrolled(state, 1);
    const struct path file = path_in(*state, "xlogfile");
    struct score score = script_retire(&ada, 7, ORIGIN_CHOSEN, NOON);
    struct text line = TEXT_OF_SIZE(LINE_BYTES_MAX);
    struct text entry = TEXT_OF_SIZE(LINE_BYTES_MAX);

    snprintf(score.header.player, sizeof score.header.player, "Old");
    score_format(&score, &line);
    text_add(&entry, "version=9.9%s\tof=the future\n", strchr(line.bytes, '\t'));
    file_write_text(&file, entry.bytes);
    assert_int_equal(player_rename(&ada, "New"), RENAME_DONE);

    char *text = file_read(&file, NULL);
    memcpy(strstr(entry.bytes, "Old"), "New", strlen("New"));
    assert_string_equal(text, entry.bytes);
    free(text);
}

static const struct board *chosen_board(struct index *index)
{
    static struct board board = {.key = {MODE_CRYPT, 1, CATEGORY_CHOSEN, 0}};

    index_refresh(index, REFRESH_SCORES);
    assert_true(index_wait(index, PATIENCE));
    assert_true(index_board(index, &board, BOARD_ROWS_MAX, 0));
    return &board;
}

/* Bob's run is linked but has no line, which only making the index anew would mend. */
static void a_rename_or_strike_changes_the_index_in_place(void **state)
{
    const struct player ada = enrolled(state, 1);
    const struct player bob = enrolled(state, 2);
    const struct score first = script_retire(&ada, 7, ORIGIN_CHOSEN, NOON);
    struct index *index = shared_board_index(ada.host);

    script_retire(&ada, 8, ORIGIN_CHOSEN, NOON + 1);
    post(&ada);
    assert_int_equal(chosen_board(index)->rows[0].header.setup.seed, 7);

    const struct score unposted = script_retire(&bob, 9, ORIGIN_CHOSEN, NOON);
    assert_true(host_path_touch(
        shared_board_recording(bob.host, shared_board_entry(&bob, unposted.recording).text)));
    assert_int_equal(player_rename(&ada, "Ada"), RENAME_DONE);
    assert_string_equal(chosen_board(index)->rows[0].header.player, "Ada");
    assert_true(shared_board_strike(ada.host, shared_board_entry(&ada, first.recording).text, 0,
                                    &(uint32_t){0}));
    assert_int_equal(chosen_board(index)->total, 1);
    assert_int_equal(chosen_board(index)->rows[0].header.setup.seed, 8);
    assert_true(shared_board_strike(ada.host, NULL, player_number(&ada), &(uint32_t){0}));
    assert_int_equal(chosen_board(index)->total, 0);

    assert_true(host_path_remove(host_path_at("%s/index", ada.host)));
    assert_int_equal(chosen_board(index)->total, 1);
    assert_int_equal(chosen_board(index)->rows[0].header.setup.seed, 9);
    index_close(index);
}

static void pruning_drops_the_oldest_spare_recordings_and_keeps_every_score(void **state)
{
    const struct player ada = enrolled(state, 1);
    const struct store store = player_store(&ada);
    struct index *index = shared_board_index(ada.host);
    struct pruning pruning = {.bytes_wanted = 8192};
    struct score runs[5];

    for (uint32_t at = 0; at < COUNT_OF(runs); at++)
        runs[at] = script_retire(&ada, 7, ORIGIN_CHOSEN, NOON + at);
    post(&ada);
    assert_true(runs_delete(&store, runs[1].recording, &(struct fault){0}));
    chosen_board(index);
    usage_measure(&ada);

    const uint64_t before = usage_measure(&ada).own;
    assert_true(prune_recordings(&ada, index, &pruning));
    assert_int_equal(usage_measure(&ada).own, before - 8192);
    for (uint32_t at = 0; at < COUNT_OF(runs); at++)
        assert_int_equal(host_path_exists(shared_board_recording(
                             ada.host, shared_board_entry(&ada, runs[at].recording).text)),
                         at == 0 || at > 2);

    assert_true(host_path_remove(shared_board_file(ada.host)));
    chosen_board(index);
    assert_int_equal(read_board(ada.host, runs, COUNT_OF(runs)), COUNT_OF(runs));
    index_close(index);
}

static void a_daily_is_hidden_until_ones_try_or_its_last_hour_has_ended(void **state)
{
    const struct player ada = enrolled(state, 1);
    const struct store store = player_store(&ada);
    const struct setup crypt = {MODE_CRYPT, 1, seed_of_day(MODE_CRYPT, DAY), 0, 0};
    const struct setup tower = {MODE_TOWER, 1, seed_of_day(MODE_TOWER, DAY), 0, 0};
    struct index *index = index_for_player(&store);

    script_retire(&ada, 0, ORIGIN_DAILY, NOON - 86400);
    index_refresh(index, REFRESH_ALL);
    assert_true(index_wait(index, PATIENCE));
    assert_true(would_spoil_daily(index, &crypt, NOON));
    assert_true(would_spoil_daily(index, &crypt, daily_deadline(DAY) - 1));
    assert_false(would_spoil_daily(index, &crypt, daily_deadline(DAY)));
    script_retire(&ada, 0, ORIGIN_DAILY, NOON);
    script_retire(&ada, 7, ORIGIN_CHOSEN, NOON + 1);
    assert_false(would_spoil_daily(index, &crypt, NOON));
    assert_true(would_spoil_daily(index, &tower, NOON));
    index_close(index);
}

static void new_keys_are_counted_by_address_and_day(void **state)
{
    const char *host = ((struct path *)*state)->text;

    assert_int_equal(newcomer_count(host, "192.0.2.1", DAY, 2), NEWCOMER_COUNTED);
    assert_int_equal(newcomer_count(host, "192.0.2.1", DAY, 2), NEWCOMER_COUNTED);
    assert_int_equal(newcomer_count(host, "192.0.2.1", DAY, 2), NEWCOMER_ONE_TOO_MANY);
    assert_int_equal(newcomer_count(host, "192.0.2.10", DAY, 2), NEWCOMER_COUNTED);
    assert_int_equal(newcomer_count(host, "192.0.2.1", DAY + 1, 2), NEWCOMER_COUNTED);
}

static void the_sum_of_disk_follows_each_player(void **state)
{
    const struct player ada = enrolled(state, 1);
    const struct player bob = enrolled(state, 2);

    script_retire(&ada, 7, ORIGIN_CHOSEN, NOON);
    usage_measure(&ada);
    usage_measure(&bob);
    const struct usage of_ada = usage_measure(&ada);
    const struct usage of_bob = usage_measure(&bob);
    assert_true(of_ada.own > of_bob.own);
    assert_int_equal(of_bob.total, of_ada.own + of_bob.own);
    assert_true(host_path_remove(player_folder(&ada)));
    assert_int_equal(usage_measure_all(bob.host), of_bob.own);
    assert_int_equal(usage_total(bob.host), of_bob.own);
}

static void a_deleted_recording_counts_for_as_long_as_the_board_keeps_it(void **state)
{
    const struct player ada = enrolled(state, 1);
    const struct store store = player_store(&ada);
    const struct score score = script_retire(&ada, 7, ORIGIN_CHOSEN, NOON);
    struct fault fault;
    uint32_t struck = 0;

    post(&ada);
    usage_measure(&ada);
    const uint64_t before = usage_measure(&ada).own;
    assert_true(runs_delete(&store, score.recording, &fault));
    assert_int_equal(usage_measure(&ada).own, before);
    assert_true(shared_board_strike(ada.host, NULL, player_number(&ada), &struck));
    assert_true(usage_measure(&ada).own < before);
}

static void a_game_that_will_not_end_is_displaced_all_the_same(void **state)
{
    const struct player ada = enrolled(state, 1);
    const pid_t stuck = fork();
    int status = 0;

    if (stuck == 0) {
        signal(SIGTERM, SIG_IGN);
        _exit(connection_claim(&ada) && sleep(60) == 0);
    }
    while (!connection_is_open(&ada) && waitpid(stuck, NULL, WNOHANG) == 0)
        poll(NULL, 0, 1);
    assert_true(connection_claim(&ada));
    assert_int_equal(waitpid(stuck, &status, 0), stuck);
    assert_true(WIFSIGNALED(status));
    assert_false(player_has_flag(&ada, FLAG_DISPLACED));
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, folder_setup, folder_teardown)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_id_is_the_start_of_the_fingerprint),
        IN_FOLDER(names_are_plain_and_unique_in_any_case),
        IN_FOLDER(the_name_of_one_who_chose_none_finds_them_unless_it_is_shared),
        IN_FOLDER(of_many_who_ask_for_a_name_at_once_one_gets_it),
        IN_FOLDER(a_run_is_posted_once_with_its_recording),
        IN_FOLDER(no_entry_is_lost_while_others_rewrite_the_board),
        IN_FOLDER(a_struck_entry_stays_struck_and_spares_the_rest),
        IN_FOLDER(a_new_name_changes_nothing_else_in_an_entry),
        IN_FOLDER(a_rename_or_strike_changes_the_index_in_place),
        IN_FOLDER(pruning_drops_the_oldest_spare_recordings_and_keeps_every_score),
        IN_FOLDER(a_daily_is_hidden_until_ones_try_or_its_last_hour_has_ended),
        IN_FOLDER(new_keys_are_counted_by_address_and_day),
        IN_FOLDER(the_sum_of_disk_follows_each_player),
        IN_FOLDER(a_deleted_recording_counts_for_as_long_as_the_board_keeps_it),
        IN_FOLDER(a_game_that_will_not_end_is_displaced_all_the_same),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
