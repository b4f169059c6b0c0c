#include "hosting/folder/usage.h"

#include <sys/stat.h>

#include "hosting/folder/lock.h"
#include "hosting/folder/shared_board.h"
#include "store/scores/scores.h"

enum {
    /* Counting whole blocks charges small files fairly, and alike on every file system. */
    BLOCK_BYTES = 4096,
};

struct folder_size {
    struct host_path folder;
    uint64_t bytes;
};

static uint64_t size_of(struct host_path path);

static void add_size(void *context, const char *name)
{
    struct folder_size *sum = context;

    sum->bytes += size_of(host_path_at("%s/%s", sum->folder.text, name));
}

static uint64_t size_of(struct host_path path)
{
    struct stat status;

    if (lstat(path.text, &status) != 0)
        return 0;
    if (!S_ISDIR(status.st_mode))
        return ((uint64_t)status.st_size + BLOCK_BYTES - 1) / BLOCK_BYTES * BLOCK_BYTES;
    struct folder_size sum = {path, BLOCK_BYTES};
    host_path_list(path, add_size, &sum);
    return sum.bytes;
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
        usage->bytes += size_of(shared_board_recording(usage->player->host, entry.text));
    return true;
}

static uint64_t measure_player(const struct player *player)
{
    struct player_usage usage = {player, player_store(player), size_of(player_folder(player))};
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

struct usage_sum {
    const char *host;
    uint64_t total;
};

static void count_player(void *context, const char *id)
{
    struct usage_sum *sum = context;
    struct player player;

    if (player_from_id(&player, sum->host, id))
        sum->total += usage_measure(&player).own;
}

uint64_t usage_measure_all(const char *host)
{
    struct usage_sum sum = {.host = host};

    host_path_list(host_path_at("%s/players", host), count_player, &sum);
    host_path_list(host_path_at("%s/guests", host), count_player, &sum);
    int lock = lock_total(host);
    note_write_number(total_note(host), sum.total);
    lock_file_close(lock);
    return sum.total;
}

void usage_forget(const struct player *player)
{
    int lock = lock_total(player->host);

    charge(player, 0);
    lock_file_close(lock);
}
