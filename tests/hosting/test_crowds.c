/* The host's limits on numbers, tried far past each without SSH, under caps on memory and time. */
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "hosting/folder/live.h"
#include "hosting/login/request.h"
#include "hosting/players/player.h"
#include "hosting/players/presence.h"
#include "store/caps.h"
#include "store/runs/run.h"
#include "support/folder.h"
#include "support/test.h"

enum {
    PLAYERS = 250,
    ADDRESS_CONNECTIONS = 8,
    ADDRESS_KEYS = 10,
    GUESTS_KEPT = 100,
    CROWD = 600,
    DAY = 20000,
};

static const char *host_in(void **state)
{
    const char *host = ((struct path *)*state)->text;

    assert_true(host_prepare(host));
    return host;
}

/* All ask at once, and whoever gets a seat keeps it until everyone has been answered. */
static uint32_t count_seated(const char *host, uint32_t addresses, enum seat_result refusal)
{
    uint32_t seated = 0;
    int answers[2];
    int leave[2];

    assert_int_equal(pipe(answers) | pipe(leave), 0);
    for (uint32_t at = 0; at < CROWD; at++) {
        const pid_t child = fork();

        assert_true(child >= 0);
        if (child == 0) {
            struct seat seat = {0};

            close(leave[1]);
            snprintf(seat.address, sizeof seat.address, "%u", (unsigned)(at % addresses));
            char answer = (char)seat_take(host, &seat, PLAYERS, ADDRESS_CONNECTIONS);
            _exit(write(answers[1], &answer, 1) != 1 ||
                  (answer == SEAT_TAKEN && read(leave[0], &answer, 1) != 0));
        }
    }
    for (uint32_t at = 0; at < CROWD; at++) {
        char answer = 0;

        assert_int_equal(read(answers[0], &answer, 1), 1);
        assert_true(answer == SEAT_TAKEN || answer == (char)refusal);
        seated += answer == SEAT_TAKEN;
    }
    close(leave[1]);
    while (wait(NULL) > 0)
        continue;
    close(leave[0]);
    close(answers[0]);
    close(answers[1]);
    return seated;
}

static void a_crowd_fills_the_seats_and_no_more(void **state)
{
    const char *host = host_in(state);

    assert_int_equal(count_seated(host, CROWD, SEAT_HOST_FULL), PLAYERS);
    assert_int_equal(count_seated(host, 1, SEAT_ADDRESS_FULL), ADDRESS_CONNECTIONS);
}

static bool goes_live(const char *host, uint32_t number)
{
    const struct player guest = player_as_guest(host, number, 1);
    const struct setup setup = {.mode = MODE_CRYPT, .rules = 1};
    const struct store store = player_store(&guest);
    const struct store_path path = store_recording(&store, "live.replay");
    struct fault fault;

    if (!host_path_make_folder(player_folder(&guest)) ||
        !host_path_make_folder(player_file(&guest, "runs")))
        return false;

    struct run *run = run_record_to(path.text, setup, &fault);
    return run != NULL && run_close(run, &fault) && connection_claim(&guest) &&
           live_offer(&guest, "live.replay");
}

/* A process does not see its own locks, so another holds the connections. */
static size_t count_listed(const char *host, uint32_t playing)
{
    static struct live_game games[LIVE_LISTED_MAX];
    char ready = 1;
    int ends[2];

    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    if (fork() == 0) {
        close(ends[0]);
        for (uint32_t at = 0; at < playing; at++)
            if (!goes_live(host, at))
                _exit(1);
        _exit(write(ends[1], &ready, 1) != 1 || read(ends[1], &ready, 1) != 0);
    }
    close(ends[1]);
    assert_int_equal(read(ends[0], &ready, 1), 1);

    const size_t listed = live_list(host, "", games, LIVE_LISTED_MAX);
    close(ends[0]);
    wait(NULL);
    return listed;
}

static void watchers_are_offered_so_many_games(void **state)
{
    assert_int_equal(count_listed(host_in(state), LIVE_LISTED_MAX - 1), LIVE_LISTED_MAX - 1);
    assert_int_equal(count_listed(host_in(state), CROWD), LIVE_LISTED_MAX);
}

static void a_flood_of_new_keys_gets_the_days_share_and_no_more(void **state)
{
    const char *host = host_in(state);

    for (uint32_t key = 0; key < 100 * ADDRESS_KEYS; key++)
        assert_int_equal(newcomer_count(host, "192.0.2.7", DAY, ADDRESS_KEYS),
                         key < ADDRESS_KEYS ? NEWCOMER_COUNTED : NEWCOMER_ONE_TOO_MANY);
    assert_int_equal(newcomer_count(host, "192.0.2.8", DAY, 0), NEWCOMER_ONE_TOO_MANY);
}

static void leave_guests(const char *host, uint32_t count)
{
    for (uint32_t at = 0; at < count; at++) {
        const struct player guest = player_as_guest(host, at, 1);

        assert_true(host_path_make_folder(player_folder(&guest)));
    }

    const struct player last = player_as_guest(host, count - 1, 1);
    guest_leave(&last, GUESTS_KEPT);
    for (uint32_t at = 0; at < count; at++) {
        const struct player guest = player_as_guest(host, at, 1);

        assert_int_equal(host_path_exists(player_folder(&guest)), count - at <= GUESTS_KEPT);
    }
}

static void only_the_newest_guests_are_kept(void **state)
{
    leave_guests(host_in(state), GUESTS_KEPT);
    leave_guests(host_in(state), 10 * GUESTS_KEPT);
}

static void a_name_or_a_request_of_a_mib_is_refused(void **state)
{
    static char words[1 << 20];
    struct text why = TEXT_OF_SIZE(256);
    struct ssh_request request;
    struct player player;

    assert_true(player_from_id(&player, host_in(state), "0123456789abcdef"));
    assert_true(host_path_make_folder(player_folder(&player)));
    assert_int_equal(player_rename(&player, "Al"), RENAME_DONE);
    memset(words, 'a', sizeof words - 1);
    assert_int_equal(player_rename(&player, words), RENAME_INVALID);

    for (size_t at = 0; at < sizeof words - 1; at++)
        words[at] = "--new "[at % 6];
    assert_false(request_match(words, &request, &why));
    assert_contains(why.bytes, "longer than 512 bytes");
    words[510] = '\0';
    assert_false(request_match(words, &request, &why));
    assert_contains(why.bytes, "more than 16 options");
}

#define in_folder(test) cmocka_unit_test_setup_teardown(test, folder_setup, folder_teardown)

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_folder(a_crowd_fills_the_seats_and_no_more),
        in_folder(watchers_are_offered_so_many_games),
        in_folder(a_flood_of_new_keys_gets_the_days_share_and_no_more),
        in_folder(only_the_newest_guests_are_kept),
        in_folder(a_name_or_a_request_of_a_mib_is_refused),
    };

    cap_memory_and_time();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
