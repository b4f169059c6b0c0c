#include "store/recording/recording.h"

#include <stdlib.h>

#include "engine/name.h"
#include "store/recording/day.h"
#include "store/recording/recording_internal.h"

enum {
    /* A run keeps this table between searches. A larger one deals no faster on average. */
    DEALING_SLOTS = 1024,
};

static const char *const origin_names[ORIGIN_COUNT] = {"random", "chosen", "daily", "practice"};
static const char *const result_names[RESULT_COUNT] = {"none", "dead", "won", "retired", "daily"};

const char *origin_name(enum origin origin)
{
    return origin_names[origin];
}

bool origin_from_name(const char *name, enum origin *origin)
{
    for (*origin = 0; *origin < ORIGIN_COUNT; ++*origin)
        if (name_matches(name, origin_names[*origin]))
            return true;
    return false;
}

const char *result_name(enum result result)
{
    return result_names[result];
}

bool result_from_name(const char *name, enum result *result)
{
    for (*result = RESULT_DEAD; *result < RESULT_COUNT; ++*result)
        if (name_matches(name, result_names[*result]))
            return true;
    return false;
}

struct recording *recording_new(const struct header *header, const char *path, struct fault *fault)
{
    struct game game;

    if (!game_begin(&game, &header->setup)) {
        fault_set(fault, FAULT_DAMAGED, path, 0, "the %s has no such rules, kit or rung",
                  mode_name(header->setup.mode));
        return NULL;
    }

    struct recording *recording = calloc(1, sizeof *recording);
    if (recording != NULL) {
        recording->header = *header;
        recording->game = game;
        recording->timing.time = header->started;
        recording->history = history_new(&game);
        recording->internal = calloc(1, sizeof *recording->internal);
        if (recording->internal != NULL)
            recording->internal->scratch = scratch_new(DEALING_SLOTS);
        if (recording->history != NULL && recording->internal != NULL &&
            recording->internal->scratch != NULL)
            return recording;
    }
    fault_from_errno(fault, path);
    recording_free(recording);
    return NULL;
}

void recording_free(struct recording *recording)
{
    if (recording == NULL)
        return;
    if (recording->internal != NULL)
        scratch_free(recording->internal->scratch);
    free(recording->internal);
    history_free(recording->history);
    free(recording);
}

bool recording_is_over(const struct recording *recording)
{
    return recording->result != RESULT_NONE && recording->result != RESULT_DAILY;
}

bool recording_has_rank_at_stake(const struct recording *recording)
{
    const enum origin origin = recording->header.origin;

    return (origin == ORIGIN_DAILY || origin == ORIGIN_RANDOM) && recording->result == RESULT_NONE;
}

static void reach_result(struct recording *recording, enum result result)
{
    struct recording_internal *internal = recording->internal;

    if (recording->result == RESULT_NONE) {
        internal->first_result = result;
        internal->scored_game = recording->game;
        internal->scored_assisted = recording->assisted;
        internal->scored_hp_lost = recording->hp_lost;
    }
    recording->result = result;
    internal->result_pending = true;
    internal->scored_pending = true;
}

enum refusal recording_step(struct recording *recording, enum action action, struct events *events)
{
    struct events unwanted;

    if (recording_is_over(recording))
        return REFUSAL_NOT_PLAYING;
    if (events == NULL) {
        events = &unwanted;
        events->count = 0;
    }

    const uint32_t first = events->count;
    const enum refusal refusal = game_step(&recording->game, action, events);
    if (refusal != REFUSAL_NONE)
        return refusal;
    for (uint32_t at = first; at < events->count; at++)
        if (events->list[at].kind == EVENT_PLAYER_HURT)
            recording->hp_lost += events->list[at].amount;
    recording->actions++;
    history_add_step(recording->history, action, &recording->game);

    enum status status = game_standing(&recording->game).status;
    if (status == STATUS_DEAD || status == STATUS_WON)
        reach_result(recording, status == STATUS_DEAD ? RESULT_DEAD : RESULT_WON);
    return REFUSAL_NONE;
}

bool recording_awaits_deal(const struct recording *recording)
{
    return game_standing(&recording->game).status == STATUS_LEAVING;
}

/* Every try at a daily has a last floor, but in runs from 1.0.0, which have no nonce, only the
 * first. */
uint32_t recording_daily_floors(const struct recording *recording)
{
    const struct header *header = &recording->header;
    const struct game *game = &recording->game;

    if (game_class(game)->daily_floors == NULL ||
        (header->origin != ORIGIN_DAILY && (header->nonce == 0 || header_daily_day(header) == 0)))
        return 0;
    return game_class(game)->daily_floors(game);
}

static bool has_passed_daily(const struct recording *recording)
{
    const struct game *game = &recording->game;

    return game_class(game)->daily_floors != NULL &&
           game_standing(game).passed == game_class(game)->daily_floors(game) &&
           recording_daily_floors(recording) != 0;
}

void recording_deal(struct recording *recording, const struct deal *known, struct events *events)
{
    const struct stage *ahead = &recording->internal->ahead;

    if (known == NULL && ahead->floor == game_standing(&recording->game).passed + 1)
        known = &ahead->deal;
    if (known != NULL)
        game_redeal(&recording->game, *known, events);
    else
        game_deal(&recording->game, recording->internal->scratch, events);
    history_add_stage(recording->history, &recording->game);
    recording->internal->floor_pending = true;
    if (recording->result == RESULT_NONE && has_passed_daily(recording))
        reach_result(recording, RESULT_DAILY);
}

void recording_deal_ahead(struct recording *recording)
{
    struct recording_internal *internal = recording->internal;
    const struct game *game = &recording->game;
    const uint32_t floor = game_standing(game).floor + 1;

    if (game_class(game)->deal_ahead != NULL && !recording_is_over(recording) &&
        internal->ahead.floor != floor)
        internal->ahead = (struct stage){
            .floor = floor, .deal = game_class(game)->deal_ahead(game, internal->scratch)};
}

bool recording_undo(struct recording *recording)
{
    if (!recording->assists.undo || recording_is_over(recording) ||
        history_length(recording->history) == 0)
        return false;
    recording->actions++;
    history_undo(recording->history, &recording->game);
    return true;
}

bool recording_set_assists(struct recording *recording, struct assists assists)
{
    if (recording_is_over(recording) || assists.extra_hearts > EXTRA_HEARTS_MAX)
        return false;
    if (assists.extra_hearts != recording->assists.extra_hearts)
        history_set_hearts(recording->history, assists.extra_hearts, &recording->game);
    recording->actions++;
    recording->assists = assists;
    if (!assists_equal(assists, (struct assists){0}))
        recording->assisted = true;
    return true;
}

bool recording_retire(struct recording *recording)
{
    if (recording_is_over(recording))
        return false;
    reach_result(recording, RESULT_RETIRED);
    return true;
}

bool recording_give_up_rank(struct recording *recording)
{
    if (!recording_has_rank_at_stake(recording))
        return false;
    recording->header.origin = ORIGIN_CHOSEN;
    return true;
}

void recording_set_timing(struct recording *recording, struct timing timing)
{
    struct recording_internal *internal = recording->internal;

    if (!internal->has_time_line)
        internal->timed = history_length(recording->history) == 0;
    internal->has_time_line = true;
    recording->timing = timing;
}

void recording_note_result(struct recording *recording)
{
    if (recording->internal->scored_timing.time == 0)
        recording->internal->scored_timing = recording->timing;
    recording->internal->result_pending = false;
}
