/* Menus, tables and questions as numbered lines, and the answers to them. */
#include <inttypes.h>
#include <string.h>

#include "engine/name.h"
#include "frontend/plain/plain_internal.h"
#include "util/clock.h"
#include "util/text.h"

enum {
    /* In a longer list, a row's detail waits to be asked for. */
    DETAILED_CHOICES_MAX = 12,
};

static uint32_t count_choices(const struct panel *panel)
{
    uint32_t count = 0;

    for (uint32_t at = 0; at < panel->row_count; at++)
        count += panel->rows[at].kind == ROW_CHOICE;
    return count;
}

static bool has_one_cell(const struct panel *panel, const struct row *row)
{
    for (uint32_t at = 1; at < panel->column_count; at++)
        if (row->cells[at] != NULL)
            return false;
    return true;
}

/* A table is read across, so each cell comes with its column's heading. */
static void add_cells(struct text *line, const struct panel *panel, const struct row *row)
{
    bool spans = row->kind == ROW_HEADING || row->kind == ROW_TEXT || has_one_cell(panel, row);
    const char *separator = "";

    for (uint32_t at = 0; at < (spans ? 1 : panel->column_count); at++) {
        const char *heading = panel->columns != NULL && !spans ? panel->columns[at].heading : NULL;
        bool headed = heading != NULL && heading[0] != '\0';

        if (row->cells[at] == NULL || row->cells[at][0] == '\0')
            continue;
        text_add(line, "%s%s%s%s", separator, headed ? heading : "", headed ? " " : "",
                 row->cells[at]);
        separator = at == 0 && !headed ? ": " : ", ";
    }
}

static void report_rows(struct plain *plain, const struct panel *panel, bool all)
{
    bool detailed = count_choices(panel) <= DETAILED_CHOICES_MAX;
    uint32_t number = 0;

    for (uint32_t at = 0; at < panel->row_count; at++) {
        const struct row *row = &panel->rows[at];
        struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);

        if (row->kind == ROW_CHOICE)
            text_add(&line, "%" PRIu32 ". ", ++number);
        add_cells(&line, panel, row);
        if (row->kind == ROW_HEADING)
            text_add(&line, ":");
        if (row->detail != NULL && detailed)
            text_add(&line, ". %s", row->detail);

        uint64_t hash = hash_text(0, line.bytes);
        uint64_t *reported = &plain->panel.rows[at % REPORTED_ROWS_MAX];
        if (all || *reported != hash)
            say(&plain->out, "%s", line.bytes);
        *reported = hash;
    }
}

static void report_how_to_answer(struct output *out, const struct panel *panel)
{
    uint32_t choices = count_choices(panel);
    bool has_hidden_detail = false;

    for (uint32_t at = 0; at < panel->row_count && choices > DETAILED_CHOICES_MAX; at++)
        has_hidden_detail = has_hidden_detail || panel->rows[at].detail != NULL;
    if (panel->awaits_key)
        say(out, "Type the key or its name, or back.");
    else if (panel->field != NULL)
        say(out, "Type it, or back.");
    else if (choices > 0)
        say(out, "Type a number%s, or back.", has_hidden_detail ? ", about and a number" : "");
    else
        say(out, "Type back.");
}

void panels_report(struct plain *plain, const struct view *view, bool asked)
{
    const struct panel *panel = view->panel;
    struct reported_panel *reported = &plain->panel;
    uint64_t text = hash_text(hash_text(0, panel->title), panel->text);
    bool opened = !reported->open || reported->serial != view->panel_serial;
    bool all = opened || reported->text != text || reported->row_count != panel->row_count;

    /* A list that changes by itself is not read out again, as that would interrupt the player.
     */
    if (!opened && !asked)
        return;
    reported->open = true;
    reported->serial = view->panel_serial;
    reported->text = text;
    reported->row_count = panel->row_count;

    if (all)
        say(&plain->out, "%s", panel->title);
    if (all && panel->text != NULL)
        say(&plain->out, "%s", panel->text);
    report_rows(plain, panel, all);
    if (panel->error != NULL)
        say(&plain->out, "%s", panel->error);
    if (all)
        report_how_to_answer(&plain->out, panel);
}

static bool begins_with(const char *label, const char *typed)
{
    for (; *typed != '\0'; label++, typed++)
        if (name_fold(*label) != name_fold(*typed))
            return false;
    return true;
}

static bool is_shortcut(const struct row *row, const char *typed)
{
    return row->shortcut != 0 && name_fold(typed[0]) == row->shortcut && typed[1] == '\0';
}

/* A command must not choose a row merely because the row's label contains that word. */
static bool is_command(const char *typed)
{
    return command_from_name(typed, &(enum command){COMMAND_NONE}) || name_matches(typed, "back") ||
           name_matches(typed, "again");
}

static bool has_later_word(const char *label, const char *typed)
{
    for (const char *blank = label; (blank = strchr(blank, ' ')) != NULL; blank++)
        if (begins_with(blank + 1, typed) && strchr(" ", blank[1 + strlen(typed)]) != NULL)
            return true;
    return false;
}

/* The one choice whose label passes the test, or NO_ROW. */
static int32_t find_only(const struct panel *panel, const char *typed,
                         bool (*passes)(const char *label, const char *typed))
{
    int32_t match = NO_ROW;

    for (int32_t at = 0; at < (int32_t)panel->row_count; at++) {
        const struct row *row = &panel->rows[at];

        if (row->kind != ROW_CHOICE || row->cells[0] == NULL || !passes(row->cells[0], typed))
            continue;
        if (match != NO_ROW)
            return NO_ROW;
        match = at;
    }
    return match;
}

/* Matches a number, a shortcut, a label, or a label's start or word if only one choice has it. */
static int32_t find_choice(const struct panel *panel, const char *typed)
{
    uint32_t wanted = 0;
    bool numbered = number_parse(typed, 1, UINT32_MAX, &wanted);
    uint32_t number = 0;

    for (int32_t at = 0; at < (int32_t)panel->row_count; at++) {
        const struct row *row = &panel->rows[at];
        const char *label = row->cells[0] != NULL ? row->cells[0] : "";

        if (row->kind != ROW_CHOICE)
            continue;
        if (numbered ? ++number == wanted : is_shortcut(row, typed) || name_matches(typed, label))
            return at;
    }
    if (numbered || strlen(typed) <= 2)
        return NO_ROW;

    const int32_t begun = find_only(panel, typed, begins_with);

    return begun != NO_ROW || is_command(typed) ? begun : find_only(panel, typed, has_later_word);
}

bool panels_answer(struct plain *plain, const char *line)
{
    const struct panel *panel = plain_view(plain)->panel;

    if (panel->field != NULL || panel->awaits_key) {
        if (name_matches(line, "back") || name_matches(line, "quit"))
            return false;
        session_enter_text(plain->session, line, clock_milliseconds());
        return true;
    }

    bool asks_about = begins_with(line, "about ");
    int32_t at = find_choice(panel, asks_about ? line + strlen("about ") : line);
    if (at == NO_ROW || name_matches(line, "quit"))
        return false;
    if (asks_about)
        say(&plain->out, "%s",
            panel->rows[at].detail != NULL ? panel->rows[at].detail : "There is no more to say.");
    else
        session_click(plain->session, (struct click){.kind = CLICK_ROW, .row = (uint32_t)at},
                      clock_milliseconds());
    return true;
}
