/* A host's files: a player's notes and scores, and the board as it is rewritten. */
#include "fuzz/target.h"

#include <string.h>

#include "engine/array.h"
#include "hosting/folder/shared_board.h"
#include "hosting/folder/usage.h"
#include "hosting/players/presence.h"
#include "store/scores/scores.h"
#include "support/folder.h"

#define PLAYER_ID "00000000000000a1"
#define NEW_NAME "Grace"

struct entry_counts {
    uint64_t player;
    uint32_t own, misnamed, others;
};

static bool count_entry(void *context, const struct score *score)
{
    struct entry_counts *const counts = context;
    const bool own = score->header.player_id == counts->player;

    counts->own += own;
    counts->misnamed +=
        own && score->header.player[0] != '\0' && strcmp(score->header.player, NEW_NAME) != 0;
    counts->others += !own;
    return true;
}

static struct entry_counts count_entries(const struct player *player)
{
    struct entry_counts counts = {.player = player_number(player)};

    scores_each(shared_board_file(player->host).text, count_entry, &counts, &(struct fault){0});
    return counts;
}

/* A change reaches all of one player's entries, and loses nobody else's. */
static void check_revisions(const struct player *player, bool lines_have_room)
{
    const struct entry_counts before = count_entries(player);
    uint32_t struck = 0;

    require(shared_board_rename(player, NEW_NAME));
    require(!lines_have_room || count_entries(player).misnamed == 0);
    require(shared_board_strike(player->host, NULL, before.player, &struck));

    const struct entry_counts after = count_entries(player);

    require(struck == before.own && after.own == 0 && after.others == before.others);
}

void fuzz_host(const uint8_t *bytes, size_t length)
{
    static const char *const names[] = {
        "xlogfile",
        "usage",
        "newcomers",
        "names/ada",
        "players/" PLAYER_ID "/name",
        "players/" PLAYER_ID "/posted",
        "players/" PLAYER_ID "/usage",
        "players/" PLAYER_ID "/xlogfile",
    };
    const struct path folder = folder_make();
    struct player player;
    struct player named;

    require(host_prepare(folder.text) && player_from_id(&player, folder.text, PLAYER_ID));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const struct path path = path_in(&folder, names[i]);

        file_write(&path, bytes, length);
    }
    require(is_harmless(player_name(&player).text));
    require(!player_from_name(&named, folder.text, "Ada") || strchr(named.id, '/') == NULL);
    require(newcomer_count(folder.text, "192.0.2.1", 1, UINT32_MAX) == NEWCOMER_COUNTED);
    require(usage_measure(&player).own > 0);
    require(shared_board_post(&player, &(uint32_t){0}));
    check_revisions(&player, length + strlen(NEW_NAME) < LINE_BYTES_MAX);
    folder_remove(&folder);
}
