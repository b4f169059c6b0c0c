#include "hosting/folder/usage.h"

#include <sys/stat.h>

#include "hosting/folder/postings.h"
#include "hosting/folder/slot.h"
#include "store/scores/scores.h"

enum {
    /* Counting whole blocks charges small files fairly, and alike on every file system. */
    BLOCK_BYTES = 4096,
};

struct walk {
    struct host_path folder;
    uint64_t bytes;
};

static uint64_t size_of(struct host_path spot);

static void add_size(void *context, const char *name)
{
    struct walk *walk = context;

    walk->bytes += size_of(host_path_at("%s/%s", walk->folder.path, name));
}

static uint64_t size_of(struct host_path spot)
{
    struct stat status;

    if (lstat(spot.path, &status) != 0)
        return 0;
    if (!S_ISDIR(status.st_mode))
        return ((uint64_t)status.st_size + BLOCK_BYTES - 1) / BLOCK_BYTES * BLOCK_BYTES;
    struct walk walk = {spot, BLOCK_BYTES};
    host_path_list(spot, add_size, &walk);
    return walk.bytes;
}

struct holdings {
    const struct player *player;
    struct store store;
    uint64_t bytes;
};

/* Deleting a recording frees nothing while the board still links to it. */
static bool add_if_only_on_board(void *context, const struct score *score)
{
    struct holdings *holdings = context;
    struct store_path own = store_recording(&holdings->store, score->recording);
    struct host_path entry = postings_entry(holdings->player, score->recording);

    if (!host_path_exists(host_path_at("%s", own.text)))
        holdings->bytes += size_of(postings_recording(holdings->player->host, entry.path));
    return true;
}

static uint64_t size_of_holdings(const struct player *player)
{
    struct holdings holdings = {player, player_store(player), size_of(player_folder(player))};
    struct fault unused;

    scores_each(store_scores(&holdings.store).text, add_if_only_on_board, &holdings, &unused);
    return holdings.bytes;
}

static struct host_path total_note(const char *host)
{
    return host_path_at("%s/usage", host);
}

static int enter_ledger(const char *host)
{
    return slots_enter(host_path_at("%s/usage.lock", host));
}

uint64_t usage_total(const char *host)
{
    return note_read_number(total_note(host));
}

/* The caller is inside the ledger. Gives the new sum. */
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
    struct usage usage = {.own = size_of_holdings(player)};
    int ledger = enter_ledger(player->host);

    usage.total = charge(player, usage.own);
    slots_leave(ledger);
    return usage;
}

struct census {
    const char *host;
    uint64_t total;
};

static void count_player(void *context, const char *id)
{
    struct census *census = context;
    struct player player;

    if (player_from_id(&player, census->host, id))
        census->total += usage_measure(&player).own;
}

uint64_t usage_measure_all(const char *host)
{
    struct census census = {.host = host};

    host_path_list(host_path_at("%s/players", host), count_player, &census);
    host_path_list(host_path_at("%s/guests", host), count_player, &census);
    int ledger = enter_ledger(host);
    note_write_number(total_note(host), census.total);
    slots_leave(ledger);
    return census.total;
}

void usage_forget(const struct player *player)
{
    int ledger = enter_ledger(player->host);

    charge(player, 0);
    slots_leave(ledger);
}
