#include "store/recording/header.h"

#include <inttypes.h>
#include <string.h>

#include "engine/array.h"
#include "engine/game.h"
#include "engine/name.h"
#include "store/recording/field.h"
#include "store/recording/recording.h"
#include "util/text.h"

#define SIGNATURE "shufflecrypt recording"
#define UPGRADE "upgrade Shufflecrypt to play it"

/* In the file's order. The last value is a word, so a header that was cut short never parses. */
static const struct record_field fields[] = {
    {"mode", FIELD_MODE, FIELD_AT(struct header, setup.mode), true},
    {"rules", FIELD_UINT32, FIELD_AT(struct header, setup.rules), true},
    {"seed", FIELD_SEED, FIELD_AT(struct header, setup.seed), true},
    {"kit", FIELD_UINT8, FIELD_AT(struct header, setup.kit), true},
    {"rung", FIELD_UINT8, FIELD_AT(struct header, setup.rung), true},
    {"run", FIELD_UINT32, FIELD_AT(struct header, number), true},
    {"started", FIELD_TIME, FIELD_AT(struct header, started), true},
    {"player", FIELD_TEXT, FIELD_AT(struct header, player), true},
    {"player_id", FIELD_HEX64, FIELD_AT(struct header, player_id), true},
    {"origin", FIELD_ORIGIN, FIELD_AT(struct header, origin), true},
};

void header_format(const struct header *header, struct text *text)
{
    text_add(text, SIGNATURE " %d\n", RECORDING_FORMAT);
    for (size_t index = 0; index < COUNT_OF(fields); index++) {
        text_add(text, "%s ", fields[index].name);
        field_format(&fields[index], header, text);
        text_add(text, "\n");
    }
}

/* What follows a name and blanks at the start of a line, or NULL if the name is not there. */
static const char *after_name(const char *line, const char *name)
{
    size_t length = strlen(name);

    for (size_t at = 0; at < length; at++)
        if (name_fold(line[at]) != name[at])
            return NULL;

    size_t blanks = strspn(line + length, RECORDING_BLANKS);
    return blanks > 0 || line[length] == '\0' ? line + length + blanks : NULL;
}

static bool cut_short(const char *path, struct fault *fault)
{
    return fault_set(fault, FAULT_DAMAGED, path, 0,
                     "the file ends before its first floor, so there is nothing to play");
}

static bool read_signature(struct lines *lines, const char *path, struct fault *fault)
{
    enum line_result result = recording_next_line(lines, path, fault);
    uint32_t format = 0;

    if (result != LINE_READ)
        return result == LINE_END && cut_short(path, fault);

    const char *value = after_name(lines->text, SIGNATURE);
    if (value == NULL || !number_parse(value, 1, UINT32_MAX, &format))
        return fault_set(fault, FAULT_DAMAGED, path, lines->number,
                         "not a recording, which begins with \"" SIGNATURE " %d\"",
                         RECORDING_FORMAT);
    if (format > RECORDING_FORMAT)
        return fault_set(fault, FAULT_NEWER, path, lines->number,
                         "recorded in a newer format (%" PRIu32 "); " UPGRADE, format);
    return true;
}

static bool read_field(struct lines *lines, const struct record_field *field, const char *path,
                       struct header *header, struct fault *fault)
{
    enum line_result result = recording_next_line(lines, path, fault);

    if (result != LINE_READ)
        return result == LINE_END && cut_short(path, fault);

    const char *value = after_name(lines->text, field->name);
    if (value != NULL && field_parse(field, value, header))
        return true;
    if (!lines->whole)
        return cut_short(path, fault);
    return fault_set(fault, FAULT_DAMAGED, path, lines->number,
                     "damaged: expected \"%s\" and its value, but found \"%.40s\"", field->name,
                     lines->text);
}

bool header_read(struct lines *lines, const char *path, struct header *header, struct fault *fault)
{
    *header = (struct header){0};
    if (!read_signature(lines, path, fault))
        return false;
    for (size_t index = 0; index < COUNT_OF(fields); index++)
        if (!read_field(lines, &fields[index], path, header, fault))
            return false;

    if (header->setup.rules > mode_latest_rules(header->setup.mode))
        return fault_set(fault, FAULT_NEWER, path, 0,
                         "recorded under newer rules (%" PRIu32 "); " UPGRADE, header->setup.rules);
    return true;
}

/* After a power cut, the part of a file that never reached the disk can read as zeros. */
static bool only_zeros_remain(const struct lines *lines)
{
    for (uint64_t offset = lines->offset; offset <= RECORDING_BYTES_MAX; offset++) {
        int byte = getc_unlocked(lines->file);

        if (byte != 0)
            return byte == EOF;
    }
    return false;
}

enum line_result recording_next_line(struct lines *lines, const char *path, struct fault *fault)
{
    enum line_result result;

    do
        result = lines_next(lines);
    while (result == LINE_READ && lines->text[0] == '\0' && lines->offset <= RECORDING_BYTES_MAX);

    if (lines->offset > RECORDING_BYTES_MAX) {
        fault_set(fault, FAULT_TOO_LARGE, path, 0, "too large: a recording is at most %d MiB",
                  RECORDING_BYTES_MAX >> 20);
        return LINE_FAILED;
    }
    if (result == LINE_BINARY && lines->number > 1 && only_zeros_remain(lines))
        return LINE_END;

    if (result == LINE_BINARY)
        fault_set(fault, FAULT_DAMAGED, path, lines->number, "binary data, not a recording's text");
    else if (result == LINE_TOO_LONG)
        fault_set(fault, FAULT_TOO_LARGE, path, lines->number,
                  "too long: a recording's lines are at most %d bytes", LINE_BYTES_MAX);
    else if (result == LINE_FAILED)
        fault_from_errno(fault, path);
    if (result == LINE_BINARY && lines->number == 1)
        fault_advise(fault, "if it is UTF-16, save it as UTF-8");
    return result;
}
