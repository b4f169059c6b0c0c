/* Plays a recording's file, and checks each line against the game. */
#include <fcntl.h>
#include <inttypes.h>
#include <sys/stat.h>

#include "store/disk.h"
#include "store/recording/entry.h"
#include "store/recording/recording_internal.h"

struct recording_reader {
    struct recording *recording;
    struct lines lines;
    const char *path;
    struct fault *fault;
};

static bool fail_at_action(struct recording_reader *reader, uint32_t action, const char *format,
                           ...) PRINTF_LIKE(3, 4);

static bool fail_at_action(struct recording_reader *reader, uint32_t action, const char *format,
                           ...)
{
    struct text cause = TEXT_OF_SIZE(FAULT_REASON_BYTES);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&cause, format, arguments);
    va_end(arguments);
    fault_set(reader->fault, FAULT_DAMAGED, reader->path, reader->lines.number,
              "damaged at action %" PRIu32 ": %s", action, cause.bytes);
    return fault_advise(reader->fault, "the file plays if it is cut above this line");
}

/* An action, an undo or a change of assists. */
static bool take_move(struct recording_reader *reader, const struct recording_entry *entry)
{
    struct recording *recording = reader->recording;
    bool taken = false;

    if (recording->actions == RECORDING_ACTIONS_MAX)
        return fault_set(reader->fault, FAULT_TOO_LARGE, reader->path, reader->lines.number,
                         "too long: a recording has at most %d actions", RECORDING_ACTIONS_MAX);
    if (!history_reserve(recording->history))
        return fault_from_errno(reader->fault, reader->path);

    if (entry->kind == ENTRY_ACTION)
        taken = recording_step(recording, entry->action, NULL) == REFUSAL_NONE;
    else if (entry->kind == ENTRY_UNDO)
        taken = recording_undo(recording);
    else
        taken = recording_set_assists(recording, entry->assists);
    return taken || fail_at_action(reader, recording->actions + 1, "\"%s\" %s", reader->lines.text,
                                   recording_is_over(recording) ? "comes after the end"
                                                                : "is not legal there");
}

static bool take_floor(struct recording_reader *reader, struct stage noted)
{
    struct recording *recording = reader->recording;
    struct recording_internal *internal = recording->internal;

    if (recording_awaits_deal(recording))
        recording_deal(recording, internal->check == TRUST_DEALS ? &noted.deal : NULL, NULL);
    if (!internal->floor_pending)
        return fail_at_action(reader, recording->actions,
                              "it does not lead to a new floor or room");
    internal->floor_pending = false;

    struct standing dealt = game_standing(&recording->game);
    if (dealt.floor == noted.floor && dealt.deal.attempt == noted.deal.attempt &&
        dealt.deal.par == noted.deal.par && dealt.deal.second == noted.deal.second)
        return true;
    return fail_at_action(reader, recording->actions,
                          "the seed gives floor %" PRIu32 " attempt %" PRIu32 " par %" PRIu32
                          ", not \"%s\"",
                          dealt.floor, dealt.deal.attempt, dealt.deal.par, reader->lines.text);
}

static bool take_hash(struct recording_reader *reader, uint64_t hash)
{
    const struct recording *recording = reader->recording;

    if (hash != game_hash(&recording->game))
        return fail_at_action(reader, recording->actions,
                              "the game does not match its hash; it last did at action %" PRIu32,
                              recording->internal->hashed_actions);
    recording->internal->hashed_actions = recording->actions;
    return true;
}

static bool take_result(struct recording_reader *reader, enum result result)
{
    struct recording *recording = reader->recording;

    if (result == RESULT_RETIRED)
        recording_retire(recording);
    if (result != recording->result)
        return fail_at_action(reader, recording->actions,
                              "the game does not have the result \"%s\"", result_name(result));
    recording_note_result(recording);
    return true;
}

static bool take_scored(struct recording_reader *reader)
{
    const struct recording *recording = reader->recording;

    if (recording->result == RESULT_NONE)
        return fail_at_action(reader, recording->actions, "it is marked as scored, with no result");
    recording->internal->scored = true;
    recording->internal->scored_pending = false;
    return true;
}

static bool take_entry(struct recording_reader *reader, const struct recording_entry *entry)
{
    struct recording *recording = reader->recording;

    if (entry->kind == ENTRY_NONCE) {
        recording->header.nonce = entry->hash;
        return true;
    }
    if (entry->kind == ENTRY_FLOOR)
        return take_floor(reader, entry->stage);
    if (recording_awaits_deal(recording) || recording->internal->floor_pending)
        return fail_at_action(reader, recording->actions, "the new floor's line is missing");

    switch (entry->kind) {
    case ENTRY_HASH:
        return take_hash(reader, entry->hash);
    case ENTRY_RESULT:
        return take_result(reader, entry->result);
    case ENTRY_SCORED:
        return take_scored(reader);
    case ENTRY_TIME:
        recording_set_timing(recording, entry->timing);
        return true;
    case ENTRY_UNRANKED:
        return recording_give_up_rank(recording) ||
               fail_at_action(reader, recording->actions, "the run has no rank to give up");
    default:
        return take_move(reader, entry);
    }
}

static void set_bookmark(const struct recording_reader *reader)
{
    const struct lines *lines = &reader->lines;

    reader->recording->internal->bookmark = (struct bookmark){
        .offset = lines->offset,
        .lines = lines->whole ? lines->number : lines->number - 1,
        .mid_line = !lines->whole,
    };
}

static bool take_entries(struct recording_reader *reader)
{
    struct lines *lines = &reader->lines;
    enum line_result result;

    while ((result = recording_next_line(lines, reader->path, reader->fault)) == LINE_READ) {
        struct recording_entry entry;
        bool parsed = entry_parse(lines->text, &entry);

        if (!lines->whole && (!parsed || entry_needs_newline(entry.kind)))
            break;
        if (!parsed)
            return fail_at_action(reader, reader->recording->actions + 1,
                                  "\"%.40s\" is not an action or any other line of a recording",
                                  lines->text);
        if (!take_entry(reader, &entry))
            return false;
        set_bookmark(reader);
    }
    if (result != LINE_READ && result != LINE_END)
        return false;

    /* Only a file that was cut between an action and its floor's line needs this search. */
    if (recording_awaits_deal(reader->recording))
        recording_deal(reader->recording, NULL, NULL);
    return true;
}

/*
 * Format 1 has no times, so the file's own stands in. Copying can make that later, which must not
 * make a daily late.
 */
static int64_t guess_time(FILE *file, const struct header *header)
{
    const int64_t deadline = daily_deadline(day_of(header->started));
    struct stat status;

    if (fstat(fileno(file), &status) != 0 || status.st_mtime < header->started ||
        (header->origin == ORIGIN_DAILY && status.st_mtime >= deadline))
        return header->started;
    return status.st_mtime;
}

struct recording *recording_read(FILE *file, const char *path, enum deal_check check,
                                 struct fault *fault)
{
    struct recording_reader reader = {.lines = {.file = file}, .path = path, .fault = fault};
    struct header header;

    if (!header_read(&reader.lines, path, &header, fault))
        return NULL;
    reader.recording = recording_new(&header, path, fault);
    if (reader.recording == NULL)
        return NULL;
    reader.recording->internal->check = check;
    reader.recording->timing.time = guess_time(file, &header);
    set_bookmark(&reader);
    if (take_entries(&reader))
        return reader.recording;
    recording_free(reader.recording);
    return NULL;
}

bool recording_follow(struct recording *recording, FILE *file, const char *path,
                      struct fault *fault)
{
    struct bookmark bookmark = recording->internal->bookmark;
    struct recording_reader reader = {
        .recording = recording,
        .lines = {.file = file, .number = bookmark.lines, .offset = bookmark.offset},
        .path = path,
        .fault = fault,
    };

    if (fseeko(file, (off_t)bookmark.offset, SEEK_SET) != 0)
        return fault_from_errno(fault, path);
    return take_entries(&reader);
}

struct recording *recording_load(const char *path, enum deal_check check, struct fault *fault)
{
    FILE *file = fopen(path, "r");

    if (file == NULL) {
        fault_from_errno(fault, path);
        return NULL;
    }

    struct recording *recording = recording_read(file, path, check, fault);
    fclose(file);
    return recording;
}

bool recording_peek(const char *path, struct header *header, struct fault *fault)
{
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC); /* it may be a pipe */
    struct lines lines = {.file = file >= 0 ? fdopen(file, "r") : NULL};

    if (lines.file == NULL)
        return file >= 0 ? disk_close(file, false, path, fault) : fault_from_errno(fault, path);

    bool read = header_read(&lines, path, header, fault);
    fclose(lines.file);
    return read;
}
