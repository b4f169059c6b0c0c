/* A sitting's clock, and what all of its parts ask of it. */
#include "app/play/walk.h"
#include "app/replay/replay.h"
#include "app/runs/saving.h"
#include "app/state.h"
#include "present/words.h"
#include "util/clock.h"

struct venue *sitting_venue(struct sitting *sitting)
{
    return sitting->venue;
}

void sitting_set_hidden(struct sitting *sitting, bool hidden)
{
    sitting->hidden = hidden;
    if (hidden && sitting->walk.going) {
        sitting->walk.going = false;
        sitting->stale = true;
    }
}

static int64_t idle_deadline(const struct sitting *sitting)
{
    const int64_t limit = sitting->venue->idle_limit;

    return limit > 0 ? sitting->input_at + limit : NO_DEADLINE;
}

bool sitting_idled_out(const struct sitting *sitting)
{
    return sitting->now >= idle_deadline(sitting);
}

bool sitting_is_over(const struct sitting *sitting)
{
    return sitting->over || sitting_idled_out(sitting) ||
           (sitting->run == NULL && sitting->replay == NULL && sitting->stack.depth == 0);
}

int64_t sitting_deadline(const struct sitting *sitting)
{
    int64_t deadline = sitting->redraw_due ? sitting->now : idle_deadline(sitting);

    if (sitting->walk.going)
        deadline = clock_sooner(deadline, sitting->walk.next_at);
    deadline = clock_sooner(deadline, saving_deadline(sitting));
    deadline = clock_sooner(deadline, replay_deadline(sitting));
    return clock_sooner(deadline, stack_deadline(&sitting->stack));
}

void sitting_tick(struct sitting *sitting, int64_t now)
{
    if (now < sitting_deadline(sitting))
        return;
    sitting->now = now;
    sitting->stale = true;
    sitting->redraw_due = false;
    messages_begin(sitting);
    if (now >= saving_deadline(sitting))
        saving_flush(sitting);
    if (sitting->walk.going && now >= sitting->walk.next_at)
        walk_on(sitting);
    if (now >= replay_deadline(sitting))
        replay_tick(sitting);
    stack_tick(sitting);
}

void sitting_idle(struct sitting *sitting)
{
    struct fault unused;

    if (sitting->run == NULL)
        return;
    if (run_saving(sitting->run) == SAVING_WELL)
        saving_flush(sitting);
    if (sitting->run != NULL && run_saving(sitting->run) == SAVING_WELL)
        profile_save(&sitting->profile, &sitting->venue->store, &unused);
    if (sitting->run != NULL)
        run_deal_ahead(sitting->run);
}

enum scope sitting_scope(const struct sitting *sitting)
{
    if (sitting->replay != NULL)
        return SCOPE_REPLAY;
    if (sitting->run == NULL)
        return SCOPE_PANEL;
    if (recording_is_over(run_recording(sitting->run)))
        return SCOPE_ENDED;
    return sitting_game(sitting)->setup.mode == MODE_CRYPT ? SCOPE_CRYPT : SCOPE_TOWER;
}

void sitting_cut(struct sitting *sitting)
{
    struct last_turn *turn = &sitting->last_turn;

    turn->serial++;
    turn->events.count = 0;
    if (sitting->replay != NULL)
        turn->before = *replay_game(sitting->replay);
    else if (sitting->run != NULL)
        turn->before = *sitting_game(sitting);
    sitting->stale = true;
    messages_clear(sitting);
}

static enum tone tone_of(const struct event *event)
{
    switch (event->kind) {
    case EVENT_PLAYER_HURT:
    case EVENT_PLAYER_DIED:
        return TONE_BAD;
    case EVENT_POTION:
    case EVENT_HEAL:
    case EVENT_SPEED_BONUS:
    case EVENT_KIT_EARNED:
        return event->amount > 0 || event->kind == EVENT_KIT_EARNED ? TONE_GOOD : TONE_PLAIN;
    default:
        return TONE_PLAIN;
    }
}

/* In the tower an old message would tell of marks that are gone, so each turn clears them. */
void sitting_tell_turn(struct sitting *sitting, const struct game *after)
{
    struct last_turn *turn = &sitting->last_turn;
    const enum news least = sitting->line_by_line ? NEWS_DETAIL : NEWS_MAIN;

    turn->serial++;
    turn->since = sitting->now;
    if (sitting->window.shown.lasting || after->setup.mode == MODE_TOWER)
        messages_clear(sitting);
    for (uint32_t i = 0; i < turn->events.count; i++) {
        const struct event *event = &turn->events.list[i];
        struct text text = TEXT_OF_SIZE(MESSAGE_BYTES);

        if (words_news(&text, after, event) >= least)
            sitting_say(sitting, tone_of(event), "%s", text.bytes);
    }
}
