#include "hosting/folder/shared_board.h"

#include <dirent.h>
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "hosting/folder/path.h"
#include "store/runs/unfinished.h"
#include "store/scores/scores.h"

#define NAME_KEY "name"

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

/* The lock has a file of its own, since a rewrite replaces the board's. Unlock even after -1. */
static int lock_board(const char *host)
{
    pthread_mutex_lock(&board_mutex);
    return lock_acquire(host_path_at("%s/xlogfile.lock", host));
}

static void unlock_board(int lock)
{
    lock_file_close(lock);
    pthread_mutex_unlock(&board_mutex);
}

static struct host_path struck_file(const char *host, const char *name)
{
    return host_path_at("%s/struck/%s", host, name);
}

static bool set_aside(const char *host, const struct score *entry)
{
    return host_path_make_folder(struck_file(host, "")) &&
           scores_append(struck_file(host, "xlogfile").text, entry, APPEND_NEW,
                         &(struct fault){0}) &&
           (!is_run_name(entry->recording) ||
            rename(shared_board_recording(host, entry->recording).text,
                   struck_file(host, entry->recording).text) == 0 ||
            errno == ENOENT);
}

static bool was_struck(const char *host, const struct score *entry)
{
    return host_path_exists(struck_file(host, entry->recording)) ||
           scores_contain(struck_file(host, "xlogfile").text, entry);
}

/* One of a player's own scores, as the board lists it. */
static struct score entry_for(const struct player *player, const struct score *own)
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
    const struct score entry = entry_for(player, own);
    const struct host_path linked = shared_board_recording(player->host, entry.recording);

    if (own->recording[0] == '\0' || access(recording.text, F_OK) != 0 ||
        host_path_exists(linked) || was_struck(player->host, &entry))
        return true;
    if (player_has_flag(player, FLAG_BARRED))
        return set_aside(player->host, &entry);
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

    const int lock = lock_board(player->host);
    const bool done = lock >= 0 && post(player, &score, posted);
    unlock_board(lock);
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
           !was_struck(player->host, entry);
}

static bool restore_entry(void *context, const struct score *own)
{
    struct restoration *restoration = context;
    const struct player *player = restoration->player;

    if (score_is_ranked(own) && own->recording[0] != '\0' &&
        !index_has_run(restoration->index, own)) {
        const int lock = lock_board(player->host);
        const struct score entry = entry_for(player, own);

        restoration->complete &= lock >= 0 && (!belongs(player, own->recording, &entry) ||
                                               index_restore_score(restoration->index, &entry));
        unlock_board(lock);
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

/* A change to one entry, or to all of one player's. With a name it renames, and without it strikes.
 */
struct revision {
    const char *host;
    const char *entry;
    uint64_t player;
    const char *name;
    uint32_t count;
    FILE *draft;
};

static bool applies(const struct revision *revision, const char *line, struct score *score)
{
    char fields[LINE_BYTES_MAX + 1];

    if (revision->entry && !strstr(line, revision->entry))
        return false;
    memcpy(fields, line, strlen(line) + 1);
    if (!score_parse(fields, score))
        return false;
    if (revision->entry)
        return strcmp(score->recording, revision->entry) == 0;
    return score->header.player_id == revision->player;
}

static bool is_name_field(const char *field)
{
    field += strspn(field, " ");
    if (strncasecmp(field, NAME_KEY, strlen(NAME_KEY)) != 0)
        return false;
    field += strlen(NAME_KEY);
    return field[strspn(field, " ")] == '=';
}

/* The other fields are copied as they are, since another version of the game may have written it.
 */
static bool copy_renamed(const char *line, const char *name, FILE *draft)
{
    struct text renamed = TEXT_OF_SIZE(LINE_BYTES_MAX + 1);

    for (const char *field = line; *field != '\0';) {
        const size_t length = strcspn(field, "\t");

        if (is_name_field(field))
            text_add(text_next_item(&renamed, "\t"), NAME_KEY "=%s", name);
        else
            text_add(text_next_item(&renamed, "\t"), "%.*s", (int)length, field);
        field += length + (field[length] == '\t');
    }
    return fprintf(draft, "%s\n", renamed.cut ? line : renamed.bytes) > 0;
}

static bool revise_line(struct revision *revision, const char *line)
{
    struct score score;

    if (!applies(revision, line, &score))
        return !*line || fprintf(revision->draft, "%s\n", line) > 0;
    revision->count++;
    revision->player = score.header.player_id;
    return revision->name ? copy_renamed(line, revision->name, revision->draft)
                          : set_aside(revision->host, &score);
}

static bool write_draft(struct revision *revision, FILE *board, struct host_path draft)
{
    struct score_reader reader = {.lines.file = board};
    enum line_result result = LINE_READ;

    revision->draft = fopen(draft.text, "w");
    if (!revision->draft)
        return false;
    while ((result = scores_next_line(&reader)) == LINE_READ &&
           revise_line(revision, reader.lines.text))
        continue;
    bool written =
        result == LINE_END && fflush(revision->draft) == 0 && fsync(fileno(revision->draft)) == 0;
    return fclose(revision->draft) == 0 && written;
}

static bool replace_board(const struct revision *revision, struct host_path draft)
{
    struct index *index = shared_board_index(revision->host);
    const bool replaced =
        index && index_replace_scores(
                     index, draft.text,
                     (struct index_edit){revision->player, revision->name, revision->entry});
    const int cause = errno;

    index_close(index);
    errno = cause;
    return replaced;
}

static bool revise_locked(struct revision *revision)
{
    struct host_path board = shared_board_file(revision->host);
    struct host_path draft = host_path_at("%s.draft", board.text);
    FILE *file = fopen(board.text, "r");

    if (!file)
        return errno == ENOENT;
    bool done = write_draft(revision, file, draft) &&
                (revision->count == 0 || replace_board(revision, draft));
    int cause = errno;
    fclose(file);
    unlink(draft.text);
    errno = cause;
    return done;
}

static bool revise(struct revision *revision)
{
    int lock = lock_board(revision->host);
    bool done = lock >= 0 && revise_locked(revision);

    unlock_board(lock);
    return done;
}

bool shared_board_rename(const struct player *player, const char *name)
{
    return revise(
        &(struct revision){.host = player->host, .player = player_number(player), .name = name});
}

bool shared_board_strike(const char *host, const char *entry, uint64_t player, uint32_t *struck)
{
    struct revision revision = {.host = host, .entry = entry, .player = player};
    const bool done = revise(&revision);

    *struck += revision.count;
    return done;
}
