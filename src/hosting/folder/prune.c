#include "hosting/folder/prune.h"

#include <unistd.h>

#include "hosting/folder/shared_board.h"
#include "hosting/folder/usage.h"
#include "store/index/queries.h"
#include "store/runs/claim.h"
#include "store/runs/runs.h"
#include "store/scores/scores.h"

struct pruner {
    const struct player *player;
    struct store store;
    struct index *board;
    struct pruning *pruning;
    bool answered;
};

/* A passed daily has a score, and may still be unfinished. */
static bool drop_if_spare(void *context, const struct score *score)
{
    struct pruner *pruner = context;
    struct pruning *pruning = pruner->pruning;
    const struct host_path own =
        host_path_at("%s", store_recording(&pruner->store, score->recording).text);
    const struct host_path linked = shared_board_recording(
        pruner->player->host, shared_board_entry(pruner->player, score->recording).text);
    bool holds_place = false;

    if (score->recording[0] == '\0' ||
        access(store_file_in(&pruner->store, CLAIMS_FOLDER, score->recording).text, F_OK) == 0)
        return true;

    const uint64_t bytes = usage_of(host_path_exists(own) ? own : linked);
    if (bytes == 0)
        return true;
    pruner->answered = index_holds_place(pruner->board, score, &holds_place);
    if (pruner->answered && !holds_place &&
        (pruning->dry_run || (runs_delete(&pruner->store, score->recording, &(struct fault){0}) &&
                              host_path_remove(linked)))) {
        pruning->count++;
        pruning->bytes += bytes;
    }
    return pruner->answered && pruning->bytes < pruning->bytes_wanted;
}

bool prune_recordings(const struct player *player, struct index *board, struct pruning *pruning)
{
    struct pruner pruner = {player, player_store(player), board, pruning, true};

    pruning->count = 0;
    pruning->bytes = 0;
    scores_each(store_scores(&pruner.store).text, drop_if_spare, &pruner, &(struct fault){0});
    return pruner.answered;
}
