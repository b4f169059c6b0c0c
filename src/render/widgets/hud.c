#include "render/widgets/widgets.h"

#include <inttypes.h>
#include <string.h>

#include "render/writing.h"

enum {
    LINE_BYTES = 256,
    TITLED_PROGRESS_WIDTH = 44,
    PROGRESS_WIDTH_LEAST = 6,
    PROGRESS_WIDTH_MOST = 30,
};

/* Writes at the right of `rest`, and takes those cells and a gap off it. */
static void write_at_right(struct draw_context *context, struct box *rest, struct pen pen,
                           const char *text, int32_t gap)
{
    rest->width -= write_line(context, *rest, ALIGN_RIGHT, pen, text).width + gap;
}

static bool write_if_it_fits(struct draw_context *context, struct box box, struct pen pen,
                             const char *text)
{
    if (writing_width(context, text) > box.width)
        return false;
    write_line(context, box, ALIGN_LEFT, pen, text);
    return true;
}

static void add_hearts(struct text *text, const struct standing *standing, int32_t width)
{
    if ((int32_t)standing->max_hp <= width)
        add_gauge(text, standing->hp, standing->max_hp, "♥", "♡");
    else
        text_add(text, "♥ %" PRIu32 "/%" PRIu32, standing->hp, standing->max_hp);
}

static void draw_title(struct draw_context *context, struct box row)
{
    const struct pen pen = pen_bold(context, pen_of(context, INK_TITLE, INK_BACKDROP));

    if (!write_if_it_fits(context, row, pen, "S H U F F L E C R Y P T"))
        write_if_it_fits(context, row, pen, "SHUFFLECRYPT");
}

static void draw_hearts(struct draw_context *context, const struct standing *standing,
                        struct box *rest)
{
    static const char warning[] = " LAST HEART ";
    struct text hearts = TEXT_OF_SIZE(LINE_BYTES);

    add_hearts(&hearts, standing, rest->width / 2);
    write_at_right(context, rest, pen_bold(context, pen_of(context, INK_HEART, INK_BACKDROP)),
                   hearts.bytes, 1);
    if (on_last_heart(standing))
        write_at_right(context, rest,
                       pen_bold(context, pen_block(context, INK_ON_FATAL, INK_FATAL)),
                       rest->width >= (int32_t)strlen(warning) ? warning : "LAST", 1);
}

static void draw_first_row(struct draw_context *context, const struct view *view, struct box rest)
{
    struct text gold = TEXT_OF_SIZE(LINE_BYTES);

    text_add(&gold, "Gold %" PRIu32, view->standing.gold);
    write_at_right(context, &rest, pen_of(context, INK_TEXT, INK_BACKDROP), gold.bytes, 2);
    draw_hearts(context, &view->standing, &rest);
    draw_title(context, rest);
}

enum run_form {
    RUN_IN_FULL,
    RUN_TAGGED,
    RUN_NUMBERED,
    RUN_SEED_ALONE,
};

static void draw_run(struct draw_context *context, const struct view *view, struct box box)
{
    struct text run = TEXT_OF_SIZE(LINE_BYTES);

    for (enum run_form form = RUN_IN_FULL; form <= RUN_SEED_ALONE; form++) {
        text_clear(&run);
        if (form <= RUN_NUMBERED)
            text_add(&run, "%s · %s", view->run, form == RUN_IN_FULL ? "Layout seed " : "");
        text_add(&run, "%s", view->seed);
        if (form <= RUN_TAGGED && view->tags[0] != '\0')
            text_add(&run, " · %s", view->tags);
        if (write_if_it_fits(context, box, pen_of(context, INK_TEXT, INK_BACKDROP), run.bytes))
            return;
    }
}

static void draw_second_row(struct draw_context *context, const struct view *view, struct box rest)
{
    struct text place = TEXT_OF_SIZE(LINE_BYTES);

    text_add(&place, "%s · Enemies %" PRIu32, view->stage, view->standing.enemies);
    if (writing_width(context, place.bytes) + 2 + writing_width(context, view->seed) > rest.width) {
        text_clear(&place);
        text_add(&place, "Floor %" PRIu32 " · Enemies %" PRIu32, view->standing.floor,
                 view->standing.enemies);
    }
    write_at_right(context, &rest, pen_of(context, INK_TEXT, INK_BACKDROP), place.bytes, 2);
    draw_run(context, view, rest);
}

static enum ink ink_of_challenge(const struct challenge_status *challenge)
{
    if (challenge->state == CHALLENGE_FAILED)
        return INK_BAD;
    return challenge->state == CHALLENGE_MET ? INK_GOOD : INK_KEY;
}

/* The goal matters most, so the title goes first when space is short. */
static void draw_goal_row(struct draw_context *context, const struct view *view, struct box rest)
{
    const struct challenge_status *challenge = view->challenge;
    const enum ink ink = ink_of_challenge(challenge);

    if (challenge->progress[0] != '\0')
        write_at_right(context, &rest, pen_bold(context, pen_of(context, ink, INK_BACKDROP)),
                       challenge->progress, 2);
    write_at_right(context, &rest, pen_bold(context, pen_of(context, INK_MESSAGE, INK_BACKDROP)),
                   challenge->goal, 2);
    write_if_it_fits(context, rest, pen_of(context, INK_TEXT, INK_BACKDROP), view->run);
}

/* Notes the phrases of a text, which " · " divides, each on a line of its own. */
static void note_phrases(struct note_area *notes, enum ink ink, const char *text)
{
    static const char divider[] = " · ";

    for (const char *end; (end = strstr(text, divider)) != NULL; text = end + strlen(divider))
        note(notes, ink, "%.*s", (int)(end - text), text);
    if (*text != '\0')
        note(notes, ink, "%s", text);
}

/* One line if it fits, or else a line for each phrase. */
static void note_together(struct note_area *notes, const char *text)
{
    if (writing_width(notes->context, text) <= notes->rest.width)
        note(notes, INK_TEXT, "%s", text);
    else
        note_phrases(notes, INK_TEXT, text);
}

/* Takes the rows that the notes have used off a margin, and makes them open the menu. */
static void take_rows(const struct note_area *notes, struct box *margin)
{
    struct box used = *margin;

    used.height = notes->rest.y - margin->y;
    context_add_command(notes->context, used, COMMAND_MENU);
    *margin = box_below(notes->rest, 1);
}

static void draw_left_hud(struct draw_context *context, const struct view *view, struct box *margin)
{
    struct note_area notes = {.context = context, .rest = box_below(*margin, 1)};
    struct text run = TEXT_OF_SIZE(LINE_BYTES);

    draw_title(context, *margin);
    text_add(&run, "%s", view->run);
    if (view->challenge == NULL)
        text_add(&run, " · Layout seed %s", view->seed);
    note_together(&notes, run.bytes);
    note_phrases(&notes, INK_QUIET, view->tags);
    take_rows(&notes, margin);
}

static void draw_right_hud(struct draw_context *context, const struct view *view,
                           struct box *margin)
{
    struct note_area notes = {.context = context, .rest = box_below(*margin, 1)};
    struct text gold = TEXT_OF_SIZE(LINE_BYTES);
    struct text hearts = TEXT_OF_SIZE(LINE_BYTES);
    struct box row = *margin;

    add_hearts(&hearts, &view->standing, row.width);
    write_on(context, &row, pen_bold(context, pen_of(context, INK_HEART, INK_BACKDROP)),
             hearts.bytes);
    text_add(&gold, "  Gold %" PRIu32, view->standing.gold);
    if (!write_if_it_fits(context, row, pen_of(context, INK_TEXT, INK_BACKDROP), gold.bytes))
        note(&notes, INK_TEXT, "%s", gold.bytes + 2);
    if (view->challenge != NULL) {
        note(&notes, INK_MESSAGE, "%s", view->challenge->goal);
        note(&notes, ink_of_challenge(view->challenge), "%s", view->challenge->progress);
    } else {
        note_together(&notes, view->stage);
        note(&notes, INK_TEXT, "Enemies %" PRIu32, view->standing.enemies);
    }
    if (on_last_heart(&view->standing))
        note_alarm(&notes, "LAST HEART");
    take_rows(&notes, margin);
}

void draw_hud(struct draw_context *context, const struct view *view, struct screen_layout *layout)
{
    if (layout->hud.height == 0) {
        draw_left_hud(context, view, &layout->left);
        draw_right_hud(context, view, &layout->right);
        return;
    }
    draw_first_row(context, view, box_row(layout->hud, 0));
    if (view->challenge != NULL)
        draw_goal_row(context, view, box_row(layout->hud, 1));
    else
        draw_second_row(context, view, box_row(layout->hud, 1));
    context_add_command(context, layout->hud, COMMAND_MENU);
}

/* Centred text, padded with a blank on each side. */
static struct box draw_label(struct draw_context *context, struct box row, struct pen pen,
                             const char *text)
{
    const struct box words = write_line(context, row, ALIGN_CENTRE, pen, text);
    const struct box label = box_centred(row, lesser(words.width + 2, row.width), 1);

    if (label.x < words.x)
        paint_cell(context, label.x, row.y, cell_of(pen, ' '));
    if (box_right(label) > box_right(words))
        paint_cell(context, box_right(words), row.y, cell_of(pen, ' '));
    return label;
}

static void draw_progress(struct draw_context *context, const struct replay_status *replay,
                          struct box row)
{
    struct text line = TEXT_OF_SIZE(LINE_BYTES);

    /* A narrow row says whose run it is while it plays, since that state is plain to see. */
    if (row.width >= TITLED_PROGRESS_WIDTH)
        text_add(&line, "%s · %s", replay->title, replay->state);
    else if (replay->kind == REPLAY_RECORDED && replay->playing)
        text_add(&line, "%s", replay->title);
    else
        text_add(&line, "%s", replay->state);
    text_add(&line, " · %" PRIu32 "/%" PRIu32, replay->position, replay->length);

    const int32_t spare = row.width - writing_width(context, line.bytes) - 3;

    if (spare >= PROGRESS_WIDTH_LEAST && replay->length > 0) {
        const uint32_t width = (uint32_t)lesser(spare, PROGRESS_WIDTH_MOST);

        text_add(&line, " ");
        add_gauge(&line, (uint32_t)((uint64_t)replay->position * width / replay->length), width,
                  context->ascii ? "=" : "█", context->ascii ? "-" : "░");
    }
    draw_label(context, row, pen_of(context, INK_KEY, INK_WINDOW), line.bytes);
}

void draw_trouble(struct draw_context *context, const char *trouble, struct box row)
{
    draw_label(context, row, pen_block(context, INK_DARK, INK_BAD), trouble);
}

/* The longest hint that fits. A wide window has no buttons, so a mouse needs its "Esc back". */
static void draw_hint(struct draw_context *context, const struct view *view, const char *title,
                      struct box row)
{
    struct text line = TEXT_OF_SIZE(LINE_BYTES);
    const char *back = NULL;

    for (size_t i = 0; i < HINT_LENGTHS; i++) {
        back = view->hints[i].back;
        text_clear(&line);
        text_add(&line, "%s", title);
        text_add(text_next_item(&line, " · "), "%s", view->hints[i].keys);
        if (back != NULL)
            text_add(&line, " · %s", back);
        if (writing_width(context, line.bytes) <= row.width)
            break;
    }
    const struct box label =
        draw_label(context, row, pen_of(context, INK_TEXT, INK_WINDOW), line.bytes);

    context_add_command(context, label, COMMAND_HELP);
    if (back != NULL) {
        const int32_t width = writing_width(context, back) + 2;

        context_add_command(context, (struct box){box_right(label) - width, row.y, width, 1},
                            COMMAND_MENU);
    }
}

/* Where there is one row for both, such a replay has more need of its keys than of its gauge. */
static bool awaits_key(const struct replay_status *replay)
{
    return replay->kind != REPLAY_LIVE && !replay->playing &&
           (replay->position == replay->length ||
            (replay->kind == REPLAY_HIT && replay->position == 0));
}

struct box draw_hint_line(struct draw_context *context, const struct view *view,
                          const struct screen_layout *layout)
{
    const struct box row = layout->hint;
    const bool row_above_is_free = row.y >= box_bottom(layout->room) && layout->status.height == 0;
    const struct box notice = row_above_is_free ? box_row(row, -1) : row;

    if (!row_above_is_free && view->replay != NULL && awaits_key(view->replay)) {
        struct text title = TEXT_OF_SIZE(LINE_BYTES);

        text_add(&title, "%s", row.width >= TITLED_PROGRESS_WIDTH ? view->replay->title : "");
        if (view->replay->position > 0)
            text_add(text_next_item(&title, " · "), "%s", view->replay->state);
        draw_hint(context, view, title.bytes, row);
        return (struct box){0};
    }
    if (row_above_is_free || (view->trouble == NULL && view->replay == NULL))
        draw_hint(context, view, "", row);
    if (view->replay != NULL)
        draw_progress(context, view->replay, notice);
    else if (view->trouble != NULL)
        draw_trouble(context, view->trouble, notice);
    else
        return (struct box){0};
    return notice;
}
