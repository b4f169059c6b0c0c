#include "hosting/folder/shared_board.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

#include "hosting/folder/board_internal.h"
#include "store/runs/unfinished.h"
#include "store/scores/scores.h"

struct host_path shared_board_file(const char *host)
{
    return host_path_at("%s/xlogfile", host);
}

struct host_path shared_board_recording(const char *host, const char *entry)
{
    return host_path_at("%s/recordings/%s", host, entry);
}

struct host_path shared_board_entry(const struct player *player, const char *run)
{
    return host_path_at("%s-%s", player->id, run);
}

/* A lock on a file does not keep out the index's thread, which belongs to the same process. */
static pthread_mutex_t board_mutex = PTHREAD_MUTEX_INITIALIZER;

/* The lock has a file of its own, since a rewrite replaces the board's. */
int board_lock(const char *host)
{
    pthread_mutex_lock(&board_mutex);
    return lock_acquire(host_path_at("%s/xlogfile.lock", host));
}

void board_unlock(int lock)
{
    lock_file_close(lock);
    pthread_mutex_unlock(&board_mutex);
}

static struct host_path struck_file(const char *host, const char *name)
{
    return host_path_at("%s/struck/%s", host, name);
}

bool board_set_aside(const char *host, const struct score *entry)
{
    return host_path_make_folder(struck_file(host, "")) &&
           scores_append(struck_file(host, "xlogfile").text, entry, APPEND_NEW,
                         &(struct fault){0}) &&
           (!is_run_name(entry->recording) ||
            rename(shared_board_recording(host, entry->recording).text,
                   struck_file(host, entry->recording).text) == 0 ||
            errno == ENOENT);
}

bool board_has_struck(const char *host, const struct score *entry)
{
    return host_path_exists(struck_file(host, entry->recording)) ||
           scores_contain(struck_file(host, "xlogfile").text, entry);
}

struct score board_entry_for(const struct player *player, const struct score *own)
{
    struct score entry = *own;

    snprintf(entry.recording, sizeof entry.recording, "%.*s", RUN_NAME_BYTES - 1,
             shared_board_entry(player, own->recording).text);
    snprintf(entry.header.player, sizeof entry.header.player, "%s", player_name(player).text);
    return entry;
}

/* The link comes last, and marks the run as posted. A kill before it is safe: the line is found. */
static bool post(const struct player *player, const struct score *own, uint32_t *posted)
{
    const struct store store = player_store(player);
    const struct store_path recording = store_recording(&store, own->recording);
    const struct score entry = board_entry_for(player, own);
    const struct host_path linked = shared_board_recording(player->host, entry.recording);

    if (own->recording[0] == '\0' || access(recording.text, F_OK) != 0 ||
        host_path_exists(linked) || board_has_struck(player->host, &entry))
        return true;
    if (player_has_flag(player, FLAG_BARRED))
        return board_set_aside(player->host, &entry);
    if (!scores_append(shared_board_file(player->host).text, &entry, APPEND_NEW,
                       &(struct fault){0}))
        return false;
    ++*posted;
    return link(recording.text, linked.text) == 0;
}

static bool post_line(const struct player *player, char *line, uint32_t *posted)
{
    struct score score;

    if (!score_parse(line, &score) || !score_is_ranked(&score))
        return true;

    const int lock = board_lock(player->host);
    const bool done = lock >= 0 && post(player, &score, posted);
    board_unlock(lock);
    return done;
}

/*
 * The note "posted" holds how many bytes of the player's own scores have been dealt with. If the
 * file is shorter than that it has been replaced, and is gone through again.
 */
bool shared_board_post(const struct player *player, uint32_t *posted)
{
    const struct store store = player_store(player);
    const struct host_path note = player_file(player, "posted");
    struct score_reader reader = {
        .lines = {.file = fopen(store_scores(&store).text, "r"), .offset = note_read_number(note)}};
    FILE *file = reader.lines.file;

    if (!file)
        return errno == ENOENT && host_path_remove(note);
    if (fseeko(file, 0, SEEK_END) != 0 || (uint64_t)ftello(file) < reader.lines.offset)
        reader.lines.offset = 0;

    bool done = fseeko(file, (off_t)reader.lines.offset, SEEK_SET) == 0;
    while (done && scores_next_line(&reader) == LINE_READ && reader.lines.whole)
        done = post_line(player, reader.lines.text, posted) &&
               note_write_number(note, reader.lines.offset);
    fclose(file);
    return done;
}
