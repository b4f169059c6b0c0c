#include "analysis/goal.h"

#include <inttypes.h>

static const struct {
    const char *key, *words, *limit;
} kinds[] = {
    [GOAL_GATE] = {"gate", "Reach the gate unhurt", "in"},
    [GOAL_CLEAR] = {"clear", "Clear the room unhurt", "in"},
    [GOAL_HOLD] = {"hold", "Stay unhurt", "for"},
};

enum goal_verdict goal_step(struct goal goal, uint32_t turn, struct game *game, enum action action,
                            struct events *events)
{
    bool passed = false;

    events->count = 0;
    if (game_step(game, action, events) != REFUSAL_NONE)
        return GOAL_REFUSED;
    for (uint32_t i = 0; i < events->count; i++) {
        const enum event_kind kind = events->list[i].kind;

        if (kind == EVENT_PLAYER_HURT)
            return GOAL_HURT;
        passed |= kind == EVENT_GATE || kind == EVENT_ROOM_CLEARED;
    }
    if (passed)
        return GOAL_MET;
    if (turn != goal.turns)
        return GOAL_OPEN;
    return goal.kind == GOAL_HOLD ? GOAL_MET : GOAL_LATE;
}

const char *goal_key(enum goal_kind kind)
{
    return kinds[kind].key;
}

void goal_describe(struct text *text, struct goal goal)
{
    text_add(text, "%s", kinds[goal.kind].words);
    if (goal.turns > 0)
        text_add(text, " %s %" PRIu32, kinds[goal.kind].limit, goal.turns);
    if (goal.kind == GOAL_HOLD)
        text_add(text, goal.turns == 1 ? " turn" : " turns");
}
