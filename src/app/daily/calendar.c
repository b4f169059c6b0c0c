/* The daily's screen: a month of the selected mode, with a cursor on one day. */
#include <inttypes.h>
#include <time.h>
#include <unistd.h>

#include "app/daily/daily.h"
#include "app/panels/stack.h"
#include "app/screens/screens.h"
#include "util/invocation.h"
#include "view/summary.h"

enum {
    WEEK_DAYS = 7,
    MONTH_DAYS_MAX = 31,
    MONTH_WEEKS_MAX = 6,
    WIDE_COLUMNS = 54, /* room for notes beside the month; narrower may be a touch screen */
    FIRST_WEEKDAY = 3, /* of 1970, counted from Monday */
};

/* The first choices are the modes. */
enum {
    CHOICE_EARLIER_DAY = MODE_COUNT,
    CHOICE_LATER_DAY,
    CHOICE_EARLIER_MONTH,
    CHOICE_LATER_MONTH,
};

struct calendar {
    uint32_t today, day;
    enum mode mode; /* whose row was last selected */
    uint32_t first; /* of the month that is loaded */
    struct streak streaks[MODE_COUNT];
    struct score scores[MODE_COUNT][MONTH_DAYS_MAX]; /* with no turns for a day not played */
};

static struct tm date_of(uint32_t day)
{
    const time_t moment = (time_t)day * DAY_SECONDS;
    struct tm date = {0};

    gmtime_r(&moment, &date);
    return date;
}

static uint32_t month_start(uint32_t day)
{
    return day + 1 - (uint32_t)date_of(day).tm_mday;
}

static uint32_t next_month(const struct calendar *calendar)
{
    return month_start(calendar->first + MONTH_DAYS_MAX);
}

static const struct score *score_on(const struct calendar *calendar, enum mode mode, uint32_t day)
{
    const struct score *score = &calendar->scores[mode][day - calendar->first];

    return score->turns > 0 ? score : NULL;
}

static void keep_score(void *context, const struct score *score)
{
    struct calendar *calendar = context;

    calendar->scores[score->header.setup.mode][day_of(score->header.started) - calendar->first] =
        *score;
}

static bool load(struct screen_context *context)
{
    struct calendar *calendar = context->state;
    const uint32_t today = day_of(store_now(&context->env->store));
    const uint32_t day = calendar->day != 0 ? calendar->day : today;

    *calendar = (struct calendar){
        .today = today, .day = day, .mode = calendar->mode, .first = month_start(day)};
    return streaks_read(context->env, calendar->streaks) &&
           index_dailies(context->env->index, calendar->first, next_month(calendar) - 1, keep_score,
                         calendar);
}

/* Four columns: the cursor, the date, and a sign so that colour is not the only cue. */
static void add_day(struct painted *line, const struct calendar *calendar, uint32_t day)
{
    if (day < calendar->first || day >= next_month(calendar)) {
        painted_add(line, PAINT_PLAIN, "    ");
        return;
    }

    const struct score *score = score_on(calendar, calendar->mode, day);
    const uint32_t date = day - calendar->first + 1;
    const bool passed = score != NULL && score_passes_daily(score);
    enum paint paint = day > calendar->today ? PAINT_QUIET : PAINT_PLAIN;

    if (day == calendar->day)
        paint = PAINT_GOOD;
    else if (score != NULL)
        paint = passed ? PAINT_BEST : PAINT_POOR;
    painted_add(line, PAINT_STRONG, "%c", day == calendar->day ? '>' : ' ');
    painted_add(line, paint, "%2" PRIu32 "%c", date, score == NULL ? ' ' : passed ? '*' : 'x');
}

static void add_key(struct painted *line, bool passed)
{
    painted_add(line, passed ? PAINT_BEST : PAINT_POOR, " %c ", passed ? '*' : 'x');
    painted_add(line, PAINT_QUIET, " %s", passed ? "passed" : "played");
}

static void add_note(struct painted *line, struct streak streak, uint32_t week)
{
    painted_add(line, PAINT_PLAIN, "    ");
    if (week == 0)
        painted_add(line, PAINT_STRONG, "Streak %" PRIu32, streak.current);
    else if (week == 1)
        painted_add(line, PAINT_PLAIN, "Best   %" PRIu32, streak.best);
    else if (week == 3 || week == 4)
        add_key(line, week == 3);
}

/* Every month has six rows, so that the window keeps still. */
static void draw_month(struct panel_builder *builder, const struct calendar *calendar, bool wide)
{
    const uint32_t monday = calendar->first - (calendar->first + FIRST_WEEKDAY) % WEEK_DAYS;
    const struct streak streak = calendar->streaks[calendar->mode];
    struct painted heading = {0};
    struct painted key = {0};

    painted_add(&heading, PAINT_QUIET, " Mo  Tu  We  Th  Fr  Sa  Su");
    builder_painted(builder, &heading);
    for (uint32_t week = 0; week < MONTH_WEEKS_MAX; week++) {
        struct painted line = {0};

        for (uint32_t day = 0; day < WEEK_DAYS; day++)
            add_day(&line, calendar, monday + week * WEEK_DAYS + day);
        if (wide)
            add_note(&line, streak, week);
        builder_painted(builder, &line);
    }
    if (!wide) {
        add_key(&key, true);
        painted_add(&key, PAINT_PLAIN, "  ");
        add_key(&key, false);
        builder_painted(builder, &key);
        tell_streak(builder_paragraph(builder), streak);
    }
    builder_text(builder, "");
}

static void list_month(struct screen_context *context, struct panel_builder *builder,
                       enum mode mode)
{
    const struct calendar *calendar = context->state;
    struct text *text = builder_paragraph(builder);

    text_add(text, "%s: ", mode_presenter(mode)->title);
    tell_streak(text, calendar->streaks[mode]);
    for (uint32_t day = calendar->first; day < next_month(calendar); day++) {
        if (score_on(calendar, mode, day) != NULL) {
            text_add(text, " · day %" PRIu32 " ", day - calendar->first + 1);
            tell_day(text, context, mode, day, score_on(calendar, mode, day));
        }
    }
}

static void add_month(struct screen_context *context, struct panel_builder *builder)
{
    static const char *const months[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    const struct calendar *calendar = context->state;
    const struct tm date = date_of(calendar->first);
    struct text *heading = builder_write(builder, &builder_heading(builder, NULL)->cells[0]);

    text_add(heading, "%s %d", months[date.tm_mon], date.tm_year + 1900);
    if (context->ui->medium.draws) {
        text_add(heading, " · %s", mode_presenter(calendar->mode)->title);
        draw_month(builder, calendar, ui_has_width(context->ui, WIDE_COLUMNS));
        return;
    }
    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        list_month(context, builder, mode);
}

static void add_mode(struct screen_context *context, struct panel_builder *builder, enum mode mode)
{
    const struct calendar *calendar = context->state;
    struct row *row = builder_choice(builder, (int32_t)mode, NULL, "");
    struct text *label = builder_write(builder, &row->cells[0]);

    if (calendar->day == calendar->today)
        text_add(label, "Today's");
    else
        summary_date(label, (int64_t)calendar->day * DAY_SECONDS);
    text_add(label, " %s", mode_name(mode));
    tell_day(builder_write(builder, &row->cells[1]), context, mode, calendar->day,
             score_on(calendar, mode, calendar->day));
    row->shortcut = mode_name(mode)[0];
}

static void add_steps(struct screen_context *context, struct panel_builder *builder)
{
    struct ui *ui = context->ui;
    struct footer *footer = &builder->panel.footer;

    if (ui->medium.has_keys && ui_has_width(ui, WIDE_COLUMNS)) {
        footer->choose = builder_print(builder, "%s choose", ui_key(ui, COMMAND_CHOOSE));
        footer->back = builder_print(builder, "%s/%s day · %s back", ui_key(ui, COMMAND_LEFT),
                                     ui_key(ui, COMMAND_RIGHT), ui_key(ui, COMMAND_MENU));
    } else {
        builder_choice(builder, CHOICE_EARLIER_DAY, "Earlier day", NULL);
        builder_choice(builder, CHOICE_LATER_DAY, "Later day", NULL);
    }
    builder_choice(builder, CHOICE_EARLIER_MONTH, "Earlier month", NULL)->shortcut = 'p';
    builder_choice(builder, CHOICE_LATER_MONTH, "Later month", NULL)->shortcut = 'n';
}

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    struct calendar *calendar = context->state;
    const struct frame *frame = stack_top(context->stack);
    struct text *text = builder_write(builder, &builder->panel.text);

    if (frame->selected != NO_ROW && frame->selected_id < MODE_COUNT)
        calendar->mode = (enum mode)frame->selected_id;
    if (calendar->day != calendar->today)
        text_add(text, "A past daily is not ranked.\n");
    else if (context->env->guest)
        text_add(text, "A guest's try is not ranked.\n");
    else
        text_add(text, "Only your first try is ranked.\n");
    tell_next_daily(text, context->env);
    builder->panel.title = "Daily";
    add_month(context, builder);
    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        add_mode(context, builder, mode);
    add_steps(context, builder);
}

static void go_to(struct screen_context *context, uint32_t day)
{
    struct calendar *calendar = context->state;
    struct frame *frame = stack_top(context->stack);
    const int32_t selected = frame->selected;

    calendar->day = day < FIRST_DAY ? FIRST_DAY : day > calendar->today ? calendar->today : day;
    if (month_start(calendar->day) != calendar->first)
        screen_reload(context);
    frame->selected = selected;
}

static void adjust(struct screen_context *context, int32_t id, int32_t step)
{
    const struct calendar *calendar = context->state;

    if (id != NO_ROW)
        go_to(context, calendar->day + (uint32_t)step);
}

/* A day that was played opens its result, from which it can be tried again. */
static void open_day(struct screen_context *context, enum mode mode)
{
    const struct calendar *calendar = context->state;
    const struct score *score = score_on(calendar, mode, calendar->day);

    if (score == NULL)
        play_day(context, (struct setup){.mode = mode}, calendar->day);
    else if (access(store_recording(&context->env->store, score->recording).text, F_OK) == 0)
        show_outcome_of_file(context, score->recording);
    else
        show_result(context, score, true);
}

static void choose(struct screen_context *context, int32_t id)
{
    const struct calendar *calendar = context->state;

    if (id < MODE_COUNT)
        open_day(context, (enum mode)id);
    else if (id <= CHOICE_LATER_DAY)
        adjust(context, id, id == CHOICE_EARLIER_DAY ? -1 : 1);
    else
        go_to(context, id == CHOICE_EARLIER_MONTH ? calendar->first - 1 : next_month(calendar));
}

const struct screen daily_screen = {
    .name = "daily",
    .state_size = sizeof(struct calendar),
    .index = environment_own_index,
    .load = load,
    .fill = fill,
    .choose = choose,
    .adjust = adjust,
};
