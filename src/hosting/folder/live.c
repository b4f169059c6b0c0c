#include "hosting/folder/live.h"

#include <stdlib.h>
#include <string.h>

#include "hosting/players/presence.h"
#include "store/recording/recording.h"

static struct host_path notice_of(const struct player *player)
{
    return host_path_at("%s/live/%s", player->host, player->id);
}

bool live_offer(const struct player *player, const char *run)
{
    return note_write(notice_of(player), run);
}

bool live_withdraw(const struct player *player)
{
    return host_path_remove(notice_of(player));
}

/* A killed game leaves its notice behind, so check that the player is still connected. */
static bool read_notice(const struct player *player, char run[RUN_NAME_BYTES])
{
    return note_read(notice_of(player), run, RUN_NAME_BYTES) && !strchr(run, '/') &&
           connection_is_open(player);
}

bool live_goes_on(const struct live_game *game)
{
    char run[RUN_NAME_BYTES];

    return read_notice(&game->player, run) && strcmp(run, game->run) == 0;
}

struct store_path live_recording(const struct live_game *game)
{
    struct store store = player_store(&game->player);

    return store_recording(&store, game->run);
}

static int by_start(const void *first, const void *second)
{
    const struct live_game *one = first;
    const struct live_game *other = second;

    if (one->header.started != other->header.started)
        return one->header.started < other->header.started ? -1 : 1;
    return strcmp(one->player.id, other->player.id);
}

size_t live_list(const char *host, const char *except, struct live_game *games, size_t most)
{
    struct players players = players_in(host, "live");
    size_t count = 0;

    for (size_t i = 0; i < players.count && count < most; i++) {
        struct live_game *game = &games[count];

        game->player = players.list[i];
        if (strcmp(game->player.id, except) != 0 && read_notice(&game->player, game->run) &&
            recording_peek(live_recording(game).text, &game->header, &(struct fault){0}))
            count++;
    }
    free(players.list);
    qsort(games, count, sizeof *games, by_start);
    return count;
}
