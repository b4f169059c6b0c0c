#include "hosting/folder/shared_board.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "hosting/folder/path.h"
#include "store/scores/scores.h"
#include "util/lines.h"

#define NAME_FIELD "\tname="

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

/* The lock has a file of its own, since a rewrite replaces the board's. */
static int lock_board(const char *host)
{
    return lock_acquire(host_path_at("%s/xlogfile.lock", host));
}

/* Both steps may be repeated: scores_append passes over a run that the board has. */
static bool post(const struct player *player, const char *name, struct score *score,
                 uint32_t *posted)
{
    struct store store = player_store(player);
    struct store_path own = store_recording(&store, score->recording);
    struct host_path entry = shared_board_entry(player, score->recording);
    struct fault fault;

    if (link(own.text, shared_board_recording(player->host, entry.text).text) != 0 &&
        errno != EEXIST)
        return errno == ENOENT; /* no recording, no entry */
    snprintf(score->recording, sizeof score->recording, "%.*s", RUN_NAME_BYTES - 1, entry.text);
    snprintf(score->header.player, sizeof score->header.player, "%s", name);
    if (!scores_append(shared_board_file(player->host).text, score, &fault))
        return false;
    ++*posted;
    return true;
}

static bool post_line(const struct player *player, const char *name, char *line, uint32_t *posted)
{
    struct score score;

    if (!score_parse(line, &score) || score_category(&score) == CATEGORY_PRACTICE)
        return true;
    int lock = lock_board(player->host);
    bool done =
        lock >= 0 && (player_has_flag(player, FLAG_BARRED) || post(player, name, &score, posted));
    lock_file_close(lock);
    return done;
}

/* Gives a damaged line as an empty one. */
static enum line_result next_line(struct lines *lines)
{
    enum line_result result = lines_next(lines);

    if (result != LINE_TOO_LONG && result != LINE_BINARY)
        return result;
    if (!lines_skip_rest(lines, UINT64_MAX))
        return LINE_FAILED;
    lines->text[0] = '\0';
    lines->whole = true;
    return LINE_READ;
}

/* The note "posted" holds how many bytes of the player's own scores have been dealt with. */
bool shared_board_post(const struct player *player, const char *name, uint32_t *posted)
{
    struct store store = player_store(player);
    struct host_path note = player_file(player, "posted");
    struct lines lines = {.file = fopen(store_scores(&store).text, "r")};

    if (!lines.file)
        return errno == ENOENT;
    bool done = fseeko(lines.file, (off_t)note_read_number(note), SEEK_SET) == 0;
    while (done && next_line(&lines) == LINE_READ && lines.whole)
        done = post_line(player, name, lines.text, posted) &&
               note_write_number(note, (uint64_t)ftello(lines.file));
    fclose(lines.file);
    return done;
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

    memcpy(fields, line, strlen(line) + 1);
    if (!score_parse(fields, score))
        return false;
    if (revision->entry)
        return strcmp(score->recording, revision->entry) == 0;
    return score->header.player_id == revision->player;
}

static bool set_aside(const char *host, const struct score *score)
{
    struct host_path from = shared_board_recording(host, score->recording);
    struct host_path to = host_path_at("%s/struck/%s", host, score->recording);
    struct fault fault;

    return host_path_make_folder(host_path_at("%s/struck", host)) &&
           scores_append(host_path_at("%s/struck/xlogfile", host).text, score, &fault) &&
           (rename(from.text, to.text) == 0 || errno == ENOENT);
}

/* The other fields are copied as they are, since another version of the game may have written it.
 */
static bool copy_renamed(const char *line, const char *name, FILE *draft)
{
    const char *field = strstr(line, NAME_FIELD);

    if (!field)
        return fprintf(draft, "%s\n", line) > 0;
    return fprintf(draft, "%.*s" NAME_FIELD "%s%s\n", (int)(field - line), line, name,
                   field + 1 + strcspn(field + 1, "\t")) > 0;
}

static bool revise_line(struct revision *revision, const char *line)
{
    struct score score;

    if (!applies(revision, line, &score))
        return !*line || fprintf(revision->draft, "%s\n", line) > 0;
    revision->count++;
    return revision->name ? copy_renamed(line, revision->name, revision->draft)
                          : set_aside(revision->host, &score);
}

static bool write_draft(struct revision *revision, FILE *board, struct host_path draft)
{
    struct lines lines = {.file = board};
    enum line_result result = LINE_READ;

    revision->draft = fopen(draft.text, "w");
    if (!revision->draft)
        return false;
    while ((result = next_line(&lines)) == LINE_READ && revise_line(revision, lines.text))
        continue;
    bool written =
        result == LINE_END && fflush(revision->draft) == 0 && fsync(fileno(revision->draft)) == 0;
    return fclose(revision->draft) == 0 && written;
}

static bool revise_locked(struct revision *revision)
{
    struct host_path board = shared_board_file(revision->host);
    struct host_path draft = host_path_at("%s.draft", board.text);
    FILE *file = fopen(board.text, "r");

    if (!file)
        return errno == ENOENT;
    bool done = write_draft(revision, file, draft) &&
                (revision->count == 0 || rename(draft.text, board.text) == 0);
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

    lock_file_close(lock);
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
