#include "hosting/load/report.h"

#include <glob.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "hosting/rig/facts.h"
#include "store/recording/recording.h"

static int64_t figure(pid_t process, const char *file, const char *field)
{
    const char *found = strstr(process_fact(process, file), field);

    return found != NULL ? strtoll(found + strlen(field), NULL, 10) : 0;
}

struct footprint footprint_of(const struct server *server, uint32_t players)
{
    pid_t *games = calloc(players, sizeof *games);
    const size_t count = server_games(server, games, players);
    struct footprint sum = {0};

    for (size_t at = 0; at < count && at < players; at++) {
        sum.game_private_kib += (uint64_t)figure(games[at], "status", "RssAnon:");
        sum.game_kib += (uint64_t)figure(games[at], "smaps_rollup", "Pss:");
        sum.game_nanoseconds += figure(games[at], "schedstat", "");
        for (pid_t sshd = (pid_t)figure(games[at], "status", "PPid:");
             sshd > 1 && sshd != server->process; sshd = (pid_t)figure(sshd, "status", "PPid:")) {
            sum.sshd_kib += (uint64_t)figure(sshd, "smaps_rollup", "Pss:");
            sum.sshd_nanoseconds += figure(sshd, "schedstat", "");
        }
    }
    free(games);
    return sum;
}

void report_footprint(struct footprint before, struct footprint after, uint32_t players,
                      uint32_t moves)
{
    const double all_moves = (double)players * moves;

    printf("memory for a player, KiB: game %" PRIu64 " (%" PRIu64 " private), sshd %" PRIu64
           "; in all %" PRIu64 " MiB\n",
           after.game_kib / players, after.game_private_kib / players, after.sshd_kib / players,
           (after.game_kib + after.sshd_kib) / 1024);
    printf("processor time for a move, microseconds: game %.0f, sshd %.0f\n",
           (double)(after.game_nanoseconds - before.game_nanoseconds) / all_moves / 1e3,
           (double)(after.sshd_nanoseconds - before.sshd_nanoseconds) / all_moves / 1e3);
}

static int by_size(const void *first, const void *second)
{
    const double one = *(const double *)first;
    const double other = *(const double *)second;

    return (one > other) - (one < other);
}

bool report_latency(const struct client *clients, uint32_t players)
{
    const size_t moves = (size_t)players * clients[0].count;
    double *times = calloc(moves, sizeof *times);
    uint64_t bytes = 0;
    size_t shown = 0;

    if (times == NULL)
        return false;
    for (const struct client *client = clients; client < clients + players; client++) {
        bytes += client->bytes;
        for (uint32_t at = 0; at < client->shown; at++)
            times[shown++] = (double)(client->moves[at].shown - client->moves[at].sent) / 1e6;
    }
    qsort(times, shown, sizeof *times, by_size);
    printf("moves shown: %zu of %zu, at %" PRIu64 " bytes each\n", shown, moves, bytes / moves);
    if (shown > 0)
        printf("latency, ms: median %.2f, 90th %.2f, 99th %.2f, 99.9th %.2f, worst %.2f\n",
               times[shown / 2], times[shown * 90 / 100], times[shown * 99 / 100],
               times[shown * 999 / 1000], times[shown - 1]);
    free(times);
    return shown == moves;
}

/* Seeds are numbered from 1, like the clients. */
static bool holds_every_move(const char *path, const struct client *clients, uint32_t players)
{
    struct fault fault;
    struct recording *recording = recording_load(path, PROVE_DEALS, &fault);

    if (recording == NULL) {
        printf("%s\n", fault.message);
        return false;
    }
    const uint32_t index = recording->header.setup.seed - 1;
    const bool whole = index < players && recording->actions == clients[index].count &&
                       game_hash(&recording->game) == clients[index].final_hash;
    recording_free(recording);
    return whole;
}

bool report_recordings(const struct server *server, const struct client *clients, uint32_t players)
{
    const struct path pattern = path_in(&server->data, "players/*/runs/*.replay");
    glob_t found = {0};
    uint32_t whole = 0;

    glob(pattern.text, 0, NULL, &found);
    for (size_t at = 0; at < found.gl_pathc; at++)
        whole += holds_every_move(found.gl_pathv[at], clients, players);
    globfree(&found);
    printf("recordings verified, with every move: %" PRIu32 " of %" PRIu32 "\n", whole, players);
    return whole == players;
}
