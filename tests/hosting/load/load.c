/* Many players on one host at once. shufflecrypt-host(8) gives the method and the figures. */
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "engine/array.h"
#include "hosting/load/report.h"
#include "hosting/rig/isolation.h"
#include "support/test.h"
#include "util/clock.h"
#include "util/complain.h"
#include "util/options.h"

#define SECOND INT64_C(1000000000)

enum {
    LOGINS_AT_ONCE = 4,
    KEYS_IN_A_BURST = 32,
    PATIENCE_SECONDS = 30,
};

struct load {
    uint32_t players, seconds, rate;
    const char *ssh_option;
    struct client *clients;
    struct pollfd *outputs;
    uint32_t connected;
};

static const struct option_row rows[] = {
    {"players", "N", "at once (200)", .offset = offsetof(struct load, players), 1, 2000},
    {"seconds", "N", "of play (60)", .offset = offsetof(struct load, seconds), 1, 600},
    {"rate", "N", "moves a second for each player (5)", .offset = offsetof(struct load, rate), 1,
     100},
    {"ssh-option", "KEY=VALUE", "for each client's -o",
     .offset = offsetof(struct load, ssh_option)},
};

static const struct option_table table = {
    .usage = "load [OPTION]...",
    .summary = "Plays many games at once over SSH on loopback.",
    .rows = rows,
    .count = COUNT_OF(rows),
};

static void read_screens(struct load *load, int64_t until)
{
    const int64_t wait = until - clock_nanoseconds();

    if (poll(load->outputs, load->connected, wait > 0 ? (int)((wait + 999999) / 1000000) : 0) <= 0)
        return;
    for (uint32_t at = 0; at < load->connected; at++)
        if (load->outputs[at].revents & POLLIN)
            client_read(&load->clients[at]);
}

static void wait_for_game(struct load *load, const struct client *client)
{
    const int64_t limit = clock_nanoseconds() + PATIENCE_SECONDS * SECOND;

    while (!client->playing && clock_nanoseconds() < limit)
        read_screens(load, limit);
    if (!client->playing)
        fail_msg("player %" PRIu32 " did not get into the game", client->seed);
}

static void log_in(struct load *load, const struct server *server)
{
    for (uint32_t at = 0; at < load->players; at++) {
        if (at >= LOGINS_AT_ONCE)
            wait_for_game(load, &load->clients[at - LOGINS_AT_ONCE]);
        client_connect(&load->clients[at], server, load->ssh_option);
        load->outputs[load->connected++] = (struct pollfd){load->clients[at].pty.master, POLLIN, 0};
    }
    for (uint32_t at = 0; at < load->players; at++)
        wait_for_game(load, &load->clients[at]);
}

/* Keys go out on schedule, evenly spread, whether or not earlier ones have been answered. */
static bool play(struct load *load)
{
    const int64_t start = clock_nanoseconds();
    const int64_t each_second = (int64_t)load->players * load->rate;

    for (int64_t key = 0; key < each_second * load->seconds; key++) {
        const int64_t due = start + key * SECOND / each_second;

        /* When late, it catches up in bursts, and still reads between them. */
        if (key % KEYS_IN_A_BURST == 0)
            read_screens(load, due);
        while (clock_nanoseconds() < due)
            read_screens(load, due);
        client_send_move(&load->clients[key % load->players]);
    }
    const int64_t end = clock_nanoseconds();
    const int64_t limit = end + PATIENCE_SECONDS * SECOND;

    for (const struct client *client = load->clients; client < load->clients + load->players;
         client++)
        while (client->shown < client->count && clock_nanoseconds() < limit)
            read_screens(load, limit);
    printf("%" PRIu32 " players, %" PRIu32 " moves a second each, for %.1f s\n", load->players,
           load->rate, (double)(end - start) / (double)SECOND);
    return end - start < (load->seconds + 1) * SECOND;
}

static bool measure(struct load *load, struct server *server)
{
    const uint32_t moves = load->seconds * load->rate;

    for (uint32_t at = 0; at < load->players; at++)
        client_prepare(&load->clients[at], at + 1, moves);
    server_try(server, LIST("--players", "2000"));
    log_in(load, server);
    const struct footprint before = footprint_of(server, load->players);
    const bool kept_pace = play(load);
    const bool all_shown = report_latency(load->clients, load->players);
    report_footprint(before, footprint_of(server, load->players), load->players, moves);
    server_stop(server, SIGTERM);
    server_wait_for_games(server, 0);
    const bool all_recorded = report_recordings(server, load->clients, load->players);
    for (uint32_t at = 0; at < load->players; at++)
        client_free(&load->clients[at]);
    return kept_pace && all_shown && all_recorded;
}

static void allow_many_files(void)
{
    struct rlimit files;

    if (getrlimit(RLIMIT_NOFILE, &files) == 0)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
}

int main(int argc, char **argv)
{
    struct load load = {.players = 200, .seconds = 60, .rate = 5};
    void *server = NULL;

    program_begin("load");
    options_read(&table, argc, argv, &load);

    /* An ordinary user's server changes nothing outside its folder, so it needs no namespace. */
    isolation_enter();
    allow_many_files();
    load.clients = calloc(load.players, sizeof *load.clients);
    load.outputs = calloc(load.players, sizeof *load.outputs);
    const bool passed = load.clients != NULL && load.outputs != NULL &&
                        server_setup(&server) == 0 && measure(&load, server);
    if (server != NULL)
        server_teardown(&server);
    free(load.clients);
    free(load.outputs);
    return (int)program_end(passed ? EXIT_OK : EXIT_FAILED);
}
