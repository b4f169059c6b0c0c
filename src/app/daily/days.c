#include <inttypes.h>

#include "app/daily/daily.h"
#include "engine/seed.h"
#include "store/recording/day.h"
#include "view/summary.h"

enum {
    MINUTE_SECONDS = 60,
    HOUR_MINUTES = 60,
};

struct counting {
    struct streak *streaks;
    uint32_t last_days[MODE_COUNT];
};

/* Two machines that share their scores may each have a first try on one day. */
static void count_day(void *context, const struct score *score)
{
    struct counting *counting = context;
    struct streak *streak = &counting->streaks[score->header.setup.mode];
    uint32_t *last = &counting->last_days[score->header.setup.mode];
    const uint32_t day = day_of(score->header.started);

    if (day != *last)
        streak->current = day == *last + 1 ? streak->current + 1 : 1;
    if (streak->current > streak->best)
        streak->best = streak->current;
    *last = day;
}

bool streaks_read(const struct environment *env, struct streak streaks[MODE_COUNT])
{
    const uint32_t today = day_of(store_now(&env->store));
    struct counting counting = {.streaks = streaks};

    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        streaks[mode] = (struct streak){0};
    if (!index_dailies(env->index, 0, today, count_day, &counting))
        return false;
    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        if (counting.last_days[mode] + 1 < today)
            streaks[mode].current = 0;
    return true;
}

void tell_streak(struct text *text, struct streak streak)
{
    text_add(text, "Streak %" PRIu32 " · best %" PRIu32, streak.current, streak.best);
}

void tell_next_daily(struct text *text, const struct environment *env)
{
    const int64_t seconds = DAY_SECONDS - store_now(&env->store) % DAY_SECONDS;
    const int64_t minutes = (seconds + MINUTE_SECONDS - 1) / MINUTE_SECONDS;

    text_add(text, "Next daily in %" PRId64 "h %02" PRId64 "m", minutes / HOUR_MINUTES,
             minutes % HOUR_MINUTES);
}

void tell_day(struct text *text, const struct screen_context *context, enum mode mode, uint32_t day,
              const struct score *score)
{
    struct unfinished run;

    if (score != NULL && score_passes_daily(score))
        text_add(text, "%s", score->result == RESULT_WON ? "won" : "passed");
    else if (score != NULL)
        text_add(text, "floor %" PRIu32, score->floor);
    else if (current_find_at_stake(context->current, mode, seed_of_day(mode, day), &run))
        text_add(text, "in play");
    else
        text_add(text, "%s",
                 day < day_of(store_now(&context->env->store)) ? "not played" : "to play");
}

static void keep_score(void *scores, const struct score *score)
{
    ((struct score *)scores)[score->header.setup.mode] = *score;
}

bool tell_today(struct text *text, const struct screen_context *context)
{
    const uint32_t today = day_of(store_now(&context->env->store));
    struct score scores[MODE_COUNT] = {0};

    if (!index_dailies(context->env->index, today, today, keep_score, scores))
        return false;
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        text_add(text_next_item(text, ", "), "%s ", mode_name(mode));
        tell_day(text, context, mode, today, scores[mode].turns > 0 ? &scores[mode] : NULL);
    }
    return true;
}

void play_day(struct screen_context *context, struct setup setup, uint32_t day)
{
    const uint32_t today = day_of(store_now(&context->env->store));
    struct text date = TEXT_OF_SIZE(MESSAGE_BYTES);

    setup.seed = seed_of_day(setup.mode, day);
    summary_date(&date, store_now(&context->env->store));
    if (day > today)
        ui_refuse(context->ui, "That day has not come: in UTC it is %s", date.bytes);
    else if (day < today)
        screen_start_run(context, setup, ORIGIN_PRACTICE);
    else if (setup.rules != 0 && setup.rules != mode_latest_rules(setup.mode))
        screen_start_run(context, setup, ORIGIN_CHOSEN);
    else
        context->request = (struct screen_request){REQUEST_DAILY, .setup.mode = setup.mode};
}

/* A kit or rung that the player has yet to unlock gives way to one that is open. */
void play_same_game(struct screen_context *context, const struct header *header)
{
    const uint32_t day = header_daily_day(header);
    const uint32_t today = day_of(store_now(&context->env->store));
    enum origin origin = ORIGIN_CHOSEN;

    if (day != 0 && day < today)
        origin = ORIGIN_PRACTICE;
    else if (day == today && header->setup.rules == mode_latest_rules(header->setup.mode))
        origin = ORIGIN_DAILY;
    screen_start_run(context, progress_fit(context->progress, header->setup), origin);
}
