/* Renaming and striking, which each rewrite the board. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "hosting/folder/board_internal.h"
#include "store/scores/scores.h"

#define NAME_KEY "name"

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
                          : board_set_aside(revision->host, &score);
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
    int lock = board_lock(revision->host);
    bool done = lock >= 0 && revise_locked(revision);

    board_unlock(lock);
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
