#include "hosting/folder/usage.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "hosting/folder/path.h"
#include "hosting/folder/shared_board.h"
#include "store/scores/scores.h"

enum {
    /* Counting whole blocks charges small files fairly, and alike on every file system. */
    BLOCK_BYTES = 4096,
};

uint64_t usage_of(struct host_path path)
{
    struct stat status;

    if (lstat(path.text, &status) != 0)
        return 0;
    if (!S_ISDIR(status.st_mode))
        return ((uint64_t)status.st_size + BLOCK_BYTES - 1) / BLOCK_BYTES * BLOCK_BYTES;

    DIR *folder = opendir(path.text);
    uint64_t bytes = BLOCK_BYTES;

    if (!folder)
        return bytes;
    for (const struct dirent *file; (file = readdir(folder));)
        if (file->d_name[0] != '.')
            bytes += usage_of(host_path_at("%s/%s", path.text, file->d_name));
    closedir(folder);
    return bytes;
}

struct player_usage {
    const struct player *player;
    struct store store;
    uint64_t bytes;
};

/* Deleting a recording frees nothing while the board still links to it. */
static bool add_if_only_on_board(void *context, const struct score *score)
{
    struct player_usage *usage = context;
    struct store_path own = store_recording(&usage->store, score->recording);
    struct host_path entry = shared_board_entry(usage->player, score->recording);

    if (!host_path_exists(host_path_at("%s", own.text)))
        usage->bytes += usage_of(shared_board_recording(usage->player->host, entry.text));
    return true;
}

static uint64_t measure_player(const struct player *player)
{
    struct player_usage usage = {player, player_store(player), usage_of(player_folder(player))};
    struct fault unused;

    scores_each(store_scores(&usage.store).text, add_if_only_on_board, &usage, &unused);
    return usage.bytes;
}

static struct host_path total_note(const char *host)
{
    return host_path_at("%s/usage", host);
}

static int lock_total(const char *host)
{
    return lock_acquire(host_path_at("%s/usage.lock", host));
}

uint64_t usage_total(const char *host)
{
    return note_read_number(total_note(host));
}

/* Notes a player's usage, and gives the new total. The caller holds the total's lock. */
static uint64_t charge(const struct player *player, uint64_t own)
{
    struct host_path note = player_file(player, "usage");
    uint64_t before = note_read_number(note);
    uint64_t total = usage_total(player->host);

    total = (total > before ? total - before : 0) + own;
    if (own != before && note_write_number(note, own))
        note_write_number(total_note(player->host), total);
    return total;
}

struct usage usage_measure(const struct player *player)
{
    struct usage usage = {.own = measure_player(player)};
    int lock = lock_total(player->host);

    usage.total = charge(player, usage.own);
    lock_file_close(lock);
    return usage;
}

static uint64_t measure_folder(const char *host, const char *folder)
{
    struct players players = players_in(host, folder);
    uint64_t total = 0;

    for (size_t i = 0; i < players.count; i++)
        total += usage_measure(&players.list[i]).own;
    free(players.list);
    return total;
}

uint64_t usage_measure_all(const char *host)
{
    const uint64_t total = measure_folder(host, "players") + measure_folder(host, "guests");
    const int lock = lock_total(host);

    note_write_number(total_note(host), total);
    lock_file_close(lock);
    return total;
}

void usage_forget(const struct player *player)
{
    int lock = lock_total(player->host);

    charge(player, 0);
    lock_file_close(lock);
}
