#include "render/widgets/widgets.h"

#include <inttypes.h>

#include "render/writing.h"

enum {
    HEADING_ROWS = 2,
    ROWS_LEFT_FOR_MESSAGES = 6,
    PAR_IN_WORDS_WIDTH = 22,
};

static void note_heading(struct note_area *notes, const char *heading)
{
    note_blank_line(notes);
    note(notes, INK_TITLE, "%s", heading);
}

static void note_floor(struct note_area *notes, const struct passed_floor *floor, int digits)
{
    const enum ink ink = floor->turns <= floor->par ? INK_GOOD : INK_TEXT;
    struct text turns = TEXT_OF_SIZE(NOTE_BYTES);

    text_add(&turns, " %2" PRIu32, floor->turns);
    if (floor->par == 0 || notes->rest.width >= PAR_IN_WORDS_WIDTH)
        text_add(&turns, " turns%s", floor->par > 0 ? "," : "");
    if (floor->par > 0)
        text_add(&turns, " par %" PRIu32, floor->par);
    note(notes, ink, "%*" PRIu32 ":%s", digits, floor->number, turns.bytes);
}

void note_floors(struct note_area *notes, const struct view *view)
{
    const int32_t count = lesser((int32_t)view->passed_count,
                                 notes->rest.height - HEADING_ROWS - ROWS_LEFT_FOR_MESSAGES);

    if (count > 0)
        note_heading(notes, "Floors");
    for (int32_t age = count - 1; age >= 0; age--)
        note_floor(notes, &view->passed[age], view->passed[0].number < 10 ? 1 : 2);
}

/* The latest comes last, and no message is cut short. */
void note_recent_messages(struct note_area *notes, const struct view *view)
{
    struct box text = {notes->rest.x + 2, 0, notes->rest.width - 2, 0};
    int32_t count = 0;

    for (int32_t rows = notes->rest.height - HEADING_ROWS;
         count < VIEW_RECENT_MAX && view->recent[count] != NULL; count++) {
        rows -= writing_height(notes->context, view->recent[count]->text, text.width);
        if (rows < 0)
            break;
    }
    if (count > 0)
        note_heading(notes, "Messages");
    for (int32_t age = count - 1; age >= 0; age--) {
        const struct message *message = view->recent[age];
        const struct pen pen =
            pen_of(notes->context, message->tone == TONE_BAD ? INK_BAD : INK_QUIET, INK_BACKDROP);

        text.y = notes->rest.y;
        text.height = notes->rest.height;
        write_line(notes->context, notes->rest, ALIGN_LEFT, pen, "·");
        notes->rest = box_below(
            notes->rest, write_wrapped(notes->context, text, 0, ALIGN_LEFT, pen, message->text));
    }
}
