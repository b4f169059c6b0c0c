/* The board's index, which brings back the entries that the board has lost. */
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "hosting/folder/board_internal.h"
#include "store/scores/scores.h"

struct restoration {
    struct index *index;
    const struct player *player;
    bool complete;
};

/*
 * A run belongs on the board if the board has its recording. So does one whose recording was
 * dropped to free disk. If only the player has it, it was struck, or has yet to be posted.
 */
static bool belongs(const struct player *player, const char *run, const struct score *entry)
{
    const struct store store = player_store(player);

    return !player_has_flag(player, FLAG_BARRED) &&
           (host_path_exists(shared_board_recording(player->host, entry->recording)) ||
            access(store_recording(&store, run).text, F_OK) != 0) &&
           !board_has_struck(player->host, entry);
}

static bool restore_entry(void *context, const struct score *own)
{
    struct restoration *restoration = context;
    const struct player *player = restoration->player;

    if (score_is_ranked(own) && own->recording[0] != '\0' &&
        !index_has_run(restoration->index, own)) {
        const int lock = board_lock(player->host);
        const struct score entry = board_entry_for(player, own);

        restoration->complete &= lock >= 0 && (!belongs(player, own->recording, &entry) ||
                                               index_restore_score(restoration->index, &entry));
        board_unlock(lock);
    }
    return !index_is_stopping(restoration->index);
}

/* For an entry that its player's own scores have lost too. */
static void restore_recording(struct index *index, const char *host, const char *entry)
{
    const struct host_path path = shared_board_recording(host, entry);
    const size_t id_length = strcspn(entry, "-");
    struct header header;
    struct player player;
    struct fault ignored;

    if (entry[id_length] == '\0' ||
        !player_from_id(&player, host, host_path_at("%.*s", (int)id_length, entry).text) ||
        !recording_peek(path.text, &header, &ignored) ||
        header.player_id != player_number(&player) || index_has_recording(index, &header, entry))
        return;

    struct recording *recording = recording_load(path.text, TRUST_DEALS, &ignored);
    if (recording && recording->result != RESULT_NONE) {
        const struct score score = score_of(recording, entry + id_length + 1);

        restore_entry(&(struct restoration){index, &player, true}, &score);
    }
    recording_free(recording);
}

static bool restore_board(struct index *index, const char *host)
{
    struct players players = players_in(host, "players");
    struct restoration restoration = {.index = index, .complete = true};
    DIR *recordings = opendir(shared_board_recording(host, "").text);

    for (size_t i = 0; i < players.count && !index_is_stopping(index); i++) {
        const struct store store = player_store(&players.list[i]);

        restoration.player = &players.list[i];
        scores_each(store_scores(&store).text, restore_entry, &restoration, &(struct fault){0});
    }
    for (const struct dirent *file;
         recordings && !index_is_stopping(index) && (file = readdir(recordings));)
        restore_recording(index, host, file->d_name);
    if (recordings)
        closedir(recordings);
    free(players.list);
    return restoration.complete && !index_is_stopping(index);
}

struct index *shared_board_index(const char *host)
{
    return index_for_shared(host_path_at("%s/index/board.sqlite", host).text,
                            shared_board_file(host).text, restore_board, host);
}
