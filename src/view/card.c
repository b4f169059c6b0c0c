#include "view/card.h"

#include <inttypes.h>

#include "engine/seed.h"
#include "store/recording/day.h"
#include "store/runs/runs.h"
#include "view/summary.h"
#include "view/ui.h"

static const struct {
    const char *name, *square;
    char sign;
    enum paint paint;
} grades[GRADE_COUNT] = {
    [GRADE_IN_PAR] = {"in par", "🟩", '*', PAINT_BEST},
    [GRADE_UNHURT] = {"unhurt", "🟦", '+', PAINT_GOOD},
    [GRADE_HURT] = {"hurt", "🟨", '!', PAINT_POOR},
    [GRADE_DIED] = {"died", "🟥", 'x', PAINT_WORST},
};

const char *grade_name(enum grade grade)
{
    return grades[grade].name;
}

void painted_add_grade(struct painted *line, enum grade grade)
{
    painted_add(line, grades[grade].paint, " %c ", grades[grade].sign);
}

void card_of(struct run_card *card, const struct recording *recording, const struct store *store)
{
    card->header = recording->header;
    card->assisted = score_of(recording, "").assisted;
    card->tried_before = runs_tried_before(store, &recording->header);
    splits_of(&card->splits, recording);
}

void card_title(struct text *text, const struct run_card *card)
{
    const struct header *header = &card->header;
    const uint32_t day = header_daily_day(header);

    text_add(text, "%s ", mode_presenter(header->setup.mode)->title);
    if (day != 0) {
        text_add(text, "daily ");
        summary_date(text, (int64_t)day * DAY_SECONDS);
    } else {
        text_add(text, "seed " SEED_FORMAT, header->setup.seed);
    }
}

void card_remarks(struct text *text, const struct run_card *card)
{
    const struct header *header = &card->header;

    if (card->assisted)
        text_add(text_next_item(text, " · "), "assisted");
    if (card->tried_before)
        text_add(text_next_item(text, " · "), "not a first try");
    else if (header->origin == ORIGIN_PRACTICE)
        text_add(text_next_item(text, " · "), "practice");
    else if (header->origin != ORIGIN_DAILY && header_daily_day(header) != 0)
        text_add(text_next_item(text, " · "), "unranked");
}

/* The killer is not named, as that would tell what the floor holds. */
static void add_outcome(struct text *text, const struct run_card *card)
{
    const struct splits *splits = &card->splits;

    if (splits->result == RESULT_DAILY) {
        text_add(text, "Passed all %" PRIu32 " floors", splits->floor);
    } else if (splits->result == RESULT_WON) {
        text_add(text, "Won");
    } else {
        summary_floor(text, card->header.setup.mode, splits->floor);
        text_add(text, ", %s", splits->result == RESULT_DEAD ? "died" : "retired");
    }
}

void card_result(struct text *text, const struct run_card *card, bool narrow)
{
    const struct splits *splits = &card->splits;
    const uint64_t gap = (uint64_t)imaxabs(splits->over_par);

    add_outcome(text, card);
    text_add(text, "%s", narrow ? "\n" : " · ");
    if (splits->damage == 0)
        text_add(text, "unhurt");
    else
        text_add(text, "%" PRIu32 " heart%s lost", splits->damage, words_plural(splits->damage));
    if (gap > 0)
        text_add(text, " · %" PRIu64 " turn%s %s par", gap, words_plural(gap),
                 splits->over_par > 0 ? "over" : "under");
    else if (splits->square_count > 0 && splits->squares[0] != GRADE_DIED)
        text_add(text, " · on par");
}

/* It names even the latest rules, since a card outlasts the version that wrote it. */
void card_call(struct text *text, const struct header *header, const char *command)
{
    const struct setup *setup = &header->setup;
    const uint32_t day = header_daily_day(header);

    if (day == 0) {
        summary_call(text, setup, command);
    } else {
        text_add(text, "%s", command);
        if (setup->mode != DEFAULT_MODE)
            text_add(text, " --mode %s", mode_name(setup->mode));
        text_add(text, " --day ");
        summary_date(text, (int64_t)day * DAY_SECONDS);
    }
    if (day != 0 || setup->rules == mode_latest_rules(setup->mode))
        text_add(text, " --rules %" PRIu32, setup->rules);
}

static void add_squares(struct text *text, const struct splits *splits, bool ascii)
{
    for (uint32_t i = 0; i < splits->square_count; i++) {
        if (ascii)
            text_add(text, "[%c]", grades[splits->squares[i]].sign);
        else
            text_add(text, "%s", grades[splits->squares[i]].square);
    }
    if (splits->square_count > 0)
        text_add(text, "%s\n", splits->cut ? "…" : "");
}

void card_write(struct text *text, const struct run_card *card, const char *command, bool ascii)
{
    struct text lines = TEXT_OF_SIZE(CARD_BYTES);

    text_add(&lines, "Shufflecrypt · ");
    card_title(&lines, card);
    card_remarks(&lines, card);
    text_add(&lines, "\n");
    add_squares(&lines, &card->splits, ascii);
    card_result(&lines, card, false);
    text_add(&lines, "\n");
    card_call(&lines, &card->header, command);
    if (ascii)
        text_add_ascii(text, lines.bytes);
    else
        text_add(text, "%s", lines.bytes);
}
