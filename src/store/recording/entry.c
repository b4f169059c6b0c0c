#include "store/recording/entry.h"

#include <inttypes.h>
#include <string.h>

#include "engine/name.h"
#include "store/recording/field.h"
#include "util/text.h"

enum {
    WORDS_MAX = 8,
    ATTEMPT_MAX = 1000,
};

struct entry_words {
    size_t count;
    const char *list[WORDS_MAX];
    char bytes[ENTRY_BYTES];
};

void entry_format(const struct recording_entry *entry, struct text *line)
{
    switch (entry->kind) {
    case ENTRY_ACTION:
        text_add(line, "%s\n", action_name(entry->action));
        break;
    case ENTRY_UNDO:
        text_add(line, "undo\n");
        break;
    case ENTRY_ASSISTS:
        text_add(line, "assists hearts %" PRIu8 "%s%s%s\n", entry->assists.extra_hearts,
                 entry->assists.traps ? " traps" : "", entry->assists.hint ? " hint" : "",
                 entry->assists.undo ? " undo" : "");
        break;
    case ENTRY_FLOOR:
        text_add(line, "floor %" PRIu32 " attempt %" PRIu32 " par %" PRIu32, entry->stage.floor,
                 entry->stage.deal.attempt, entry->stage.deal.par);
        if (entry->stage.deal.second != 0)
            text_add(line, " second %" PRIu32, entry->stage.deal.second);
        text_add(line, "\n");
        break;
    case ENTRY_HASH:
        text_add(line, "hash %016" PRIx64 "\n", entry->hash);
        break;
    case ENTRY_RESULT:
        text_add(line, "result %s\n", result_name(entry->result));
        break;
    case ENTRY_SCORED:
        text_add(line, "scored\n");
        break;
    case ENTRY_NONCE:
        text_add(line, "nonce %016" PRIx64 "\n", entry->hash);
        break;
    case ENTRY_TIME:
        text_add(line, "time %" PRId64 " realtime %" PRIu32 " opened %" PRId64 "\n",
                 entry->timing.time, entry->timing.realtime, entry->timing.opened);
        break;
    case ENTRY_UNRANKED:
        text_add(line, "origin chosen\n");
        break;
    }
}

static bool split(const char *line, struct entry_words *words)
{
    size_t length = strlen(line);
    char *rest = NULL;

    if (length >= sizeof words->bytes)
        return false;
    memcpy(words->bytes, line, length + 1);
    words->count = 0;
    for (char *word = strtok_r(words->bytes, RECORDING_BLANKS, &rest); word != NULL;
         word = strtok_r(NULL, RECORDING_BLANKS, &rest)) {
        if (words->count == WORDS_MAX)
            return false;
        words->list[words->count++] = word;
    }
    return words->count > 0;
}

static bool word_is(const struct entry_words *words, size_t index, const char *name)
{
    return index < words->count && name_matches(words->list[index], name);
}

static bool named_number(const struct entry_words *words, size_t index, const char *name,
                         uint32_t most, uint32_t *number)
{
    return word_is(words, index, name) && index + 1 < words->count &&
           number_parse(words->list[index + 1], 0, most, number);
}

static bool parse_assists(const struct entry_words *words, struct assists *assists)
{
    uint32_t hearts = 0;

    if (!named_number(words, 1, "hearts", EXTRA_HEARTS_MAX, &hearts))
        return false;
    *assists = (struct assists){.extra_hearts = (uint8_t)hearts};
    for (size_t index = 3; index < words->count; index++) {
        if (word_is(words, index, "traps"))
            assists->traps = true;
        else if (word_is(words, index, "hint"))
            assists->hint = true;
        else if (word_is(words, index, "undo"))
            assists->undo = true;
        else
            return false;
    }
    return true;
}

static bool parse_stage(const struct entry_words *words, struct stage *stage)
{
    return named_number(words, 0, "floor", UINT32_MAX, &stage->floor) &&
           named_number(words, 2, "attempt", ATTEMPT_MAX, &stage->deal.attempt) &&
           named_number(words, 4, "par", UINT16_MAX, &stage->deal.par) && stage->deal.attempt > 0 &&
           (words->count == 6 || named_number(words, 6, "second", UINT16_MAX, &stage->deal.second));
}

static bool parse_timing(const struct entry_words *words, struct timing *timing)
{
    uint64_t time = 0;
    uint64_t opened = 0;
    const bool parsed =
        words->count == 6 && number_parse_wide(words->list[1], 0, TIME_MAX, &time) &&
        named_number(words, 2, "realtime", INT32_MAX, &timing->realtime) &&
        word_is(words, 4, "opened") && number_parse_wide(words->list[5], 0, INT64_MAX / 2, &opened);

    timing->time = (int64_t)time;
    timing->opened = (int64_t)opened;
    return parsed;
}

bool entry_parse(const char *line, struct recording_entry *entry)
{
    struct entry_words words;

    *entry = (struct recording_entry){.kind = ENTRY_ACTION};
    if (!split(line, &words))
        return false;
    if (action_from_name(words.list[0], &entry->action))
        return words.count == 1;

    if (word_is(&words, 0, "time")) {
        entry->kind = ENTRY_TIME;
        return parse_timing(&words, &entry->timing);
    }
    if (word_is(&words, 0, "origin")) {
        entry->kind = ENTRY_UNRANKED;
        return words.count == 2 && word_is(&words, 1, "chosen");
    }
    if (word_is(&words, 0, "hash") || word_is(&words, 0, "nonce")) {
        entry->kind = word_is(&words, 0, "hash") ? ENTRY_HASH : ENTRY_NONCE;
        return words.count == 2 && hex64_parse(words.list[1], &entry->hash);
    }
    if (word_is(&words, 0, "floor")) {
        entry->kind = ENTRY_FLOOR;
        return parse_stage(&words, &entry->stage);
    }
    if (word_is(&words, 0, "assists")) {
        entry->kind = ENTRY_ASSISTS;
        return parse_assists(&words, &entry->assists);
    }
    if (word_is(&words, 0, "result")) {
        entry->kind = ENTRY_RESULT;
        return words.count == 2 && result_from_name(words.list[1], &entry->result);
    }
    entry->kind = word_is(&words, 0, "undo") ? ENTRY_UNDO : ENTRY_SCORED;
    return words.count == 1 && (word_is(&words, 0, "undo") || word_is(&words, 0, "scored"));
}
