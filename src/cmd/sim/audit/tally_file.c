/* Writes and reads tallies, so that an audit can be run in parts. */
#include "cmd/sim/audit/tally.h"

#include <inttypes.h>
#include <string.h>

#include "cmd/sim/common.h"
#include "engine/game.h"
#include "engine/seed.h"
#include "util/lines.h"
#include "util/text.h"

enum {
    WORDS_MAX = 5,
};

void tally_write(const struct tally *tally, FILE *out)
{
    fprintf(out, "tally %s %" PRIu32 "\n", mode_name(tally->mode), tally->rules);
    for (enum count count = 0; count < COUNT_KINDS; count++)
        fprintf(out, "count %s %" PRId64 "\n", count_keys[count], tally->counts[count]);
    for (enum spread_kind spread = 0; spread < SPREAD_KINDS; spread++) {
        for (uint32_t value = 0; value < SPREAD_VALUES; value++) {
            if (tally->spreads[spread].counts[value] != 0)
                fprintf(out, "spread %s %" PRIu32 " %" PRId64 "\n", spread_keys[spread], value,
                        tally->spreads[spread].counts[value]);
        }
    }
    for (size_t i = 0; i < tally->failure_count; i++) {
        const struct failure *const failure = &tally->failures[i];

        fprintf(out, "failure " SEED_FORMAT " %" PRIu32 " %" PRIu32 " %s\n", failure->seed,
                failure->floor, failure->room, violations[failure->violation].key);
    }
    for (size_t i = 0; i < tally->layout_count; i++)
        fprintf(out, "layout %" PRIu64 "\n", tally->layouts[i]);
    fprintf(out, "end\n");
}

static uint32_t index_of(const char *word, const char *const *keys, uint32_t count)
{
    uint32_t index = 0;

    while (index < count && strcmp(word, keys[index]) != 0)
        index++;
    return index;
}

static bool add_number(int64_t *sum, const char *word)
{
    uint64_t number = 0;

    if (!number_parse_wide(word, 0, (uint64_t)(INT64_MAX - *sum), &number))
        return false;
    *sum += (int64_t)number;
    return true;
}

static bool read_heading(struct tally *tally, const char *const *words)
{
    enum mode mode = MODE_CRYPT;
    uint32_t rules = 0;

    if (!mode_from_name(words[1], &mode) || !number_parse(words[2], 1, UINT32_MAX, &rules))
        return false;
    if (tally->rules == 0) {
        tally->mode = mode;
        tally->rules = rules;
    }
    return tally->mode == mode && tally->rules == rules;
}

static bool read_count(struct tally *tally, const char *const *words)
{
    const uint32_t count = index_of(words[1], count_keys, COUNT_KINDS);

    return count < COUNT_KINDS && add_number(&tally->counts[count], words[2]);
}

static bool read_spread(struct tally *tally, const char *const *words)
{
    const uint32_t spread = index_of(words[1], spread_keys, SPREAD_KINDS);
    uint32_t value = 0;

    return spread < SPREAD_KINDS && number_parse(words[2], 0, SPREAD_VALUES - 1, &value) &&
           add_number(&tally->spreads[spread].counts[value], words[3]);
}

static bool read_failure(struct tally *tally, const char *const *words)
{
    struct failure where = {0};

    while (where.violation < VIOLATION_COUNT &&
           strcmp(words[4], violations[where.violation].key) != 0)
        where.violation++;
    if (where.violation == VIOLATION_COUNT || !seed_parse(words[1], &where.seed) ||
        !number_parse(words[2], 1, FLOORS_MAX, &where.floor) ||
        !number_parse(words[3], 0, UINT8_MAX, &where.room))
        return false;
    tally_fail(tally, where, violation_unless(false, where.violation));
    return true;
}

static bool read_layout(struct tally *tally, const char *const *words)
{
    uint64_t hash = 0;

    if (!number_parse_wide(words[1], 0, UINT64_MAX, &hash))
        return false;
    tally_layout(tally, hash);
    return true;
}

/* `inside` says whether a tally has begun and not yet ended. */
static bool read_line(struct tally *tally, char *line, bool *inside)
{
    const char *words[WORDS_MAX];
    char *rest = NULL;

    for (uint32_t i = 0; i < WORDS_MAX; i++) {
        const char *const word = strtok_r(i == 0 ? line : NULL, " \t", &rest);

        words[i] = word != NULL ? word : "";
    }
    if (words[0][0] == '\0')
        return true;
    if (!*inside) {
        *inside = true;
        return strcmp(words[0], "tally") == 0 && read_heading(tally, words);
    }
    if (strcmp(words[0], "layout") == 0)
        return read_layout(tally, words);
    if (strcmp(words[0], "count") == 0)
        return read_count(tally, words);
    if (strcmp(words[0], "spread") == 0)
        return read_spread(tally, words);
    if (strcmp(words[0], "failure") == 0)
        return read_failure(tally, words);
    *inside = false;
    return strcmp(words[0], "end") == 0;
}

void tally_read(struct tally *tally, FILE *in)
{
    struct lines lines = {.file = in};
    enum line_result result = LINE_READ;
    bool inside = false;

    while ((result = lines_next(&lines)) == LINE_READ && read_line(tally, lines.text, &inside))
        continue;
    if (result != LINE_END)
        die("standard input:%" PRIu64 ": this line does not belong; give whole outputs of "
            "audit --tally, all of one mode and rules",
            lines.number);
    if (inside || tally->rules == 0)
        die("standard input ends without a whole tally; run audit --tally on that range again");
}
