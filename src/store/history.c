/*
 * A step costs one byte. The games between are replayed from snapshots, kept in tiers: every step
 * near the latest one visited, every 16th further off, and so on. A jump replays at most 4,096
 * steps, a walk in either direction a few for each, and the snapshots never take more room.
 */
#include "store/history.h"

#include <stdlib.h>

#include "engine/array.h"
#include "store/history_edit.h"

struct tier {
    uint32_t interval, first_slot, slots;
};

static const struct tier tiers[] = {{1, 0, 16}, {16, 16, 16}, {256, 32, 16}, {4096, 48, 256}};

enum {
    SLOTS = 48 + 256,
    FIRST_LIST_BYTES =
        256 << 10, /* pages cost nothing until used, and moving a list leaves a hole */
    HEARTS_SHIFT = 5,
    ACTION_MASK = (1 << HEARTS_SHIFT) - 1,
};

_Static_assert(ACTION_COUNT <= ACTION_MASK + 1 && EXTRA_HEARTS_MAX <= UINT8_MAX >> HEARTS_SHIFT,
               "a step's action and hearts share a byte");

struct history {
    struct game begun;
    uint8_t *steps;
    uint32_t length, step_capacity;
    struct stage *stages;
    uint32_t stage_count, stage_capacity;
    uint32_t next_steps[SLOTS]; /* the step after each snapshot, or 0 for a free slot */
    struct game *snapshots;
};

static void *grown(void *list, uint32_t *capacity, size_t item_size)
{
    uint32_t larger = *capacity == 0 ? (uint32_t)(FIRST_LIST_BYTES / item_size) : *capacity * 2;
    void *moved = realloc(list, larger * item_size);

    if (moved == NULL)
        return list;
    *capacity = larger;
    return moved;
}

bool history_reserve(struct history *history)
{
    if (history->length + 2 > history->step_capacity)
        history->steps = grown(history->steps, &history->step_capacity, sizeof *history->steps);
    if (history->stage_count + 2 > history->stage_capacity)
        history->stages = grown(history->stages, &history->stage_capacity, sizeof *history->stages);
    return history->length + 2 <= history->step_capacity &&
           history->stage_count + 2 <= history->stage_capacity;
}

struct history *history_new(const struct game *begun)
{
    struct history *history = calloc(1, sizeof *history);

    if (history == NULL)
        return NULL;
    history->begun = *begun;
    history->snapshots = malloc(SLOTS * sizeof *history->snapshots);
    if (history->snapshots == NULL || !history_reserve(history)) {
        history_free(history);
        return NULL;
    }
    history->steps[0] = 0;
    return history;
}

void history_free(struct history *history)
{
    if (history == NULL)
        return;
    free(history->steps);
    free(history->stages);
    free(history->snapshots);
    free(history);
}

uint32_t history_length(const struct history *history)
{
    return history->length;
}

enum action history_action(const struct history *history, uint32_t step)
{
    return (enum action)(history->steps[step] & ACTION_MASK);
}

uint8_t history_hearts(const struct history *history, uint32_t step)
{
    return history->steps[step] >> HEARTS_SHIFT;
}

uint32_t history_stage_count(const struct history *history)
{
    return history->stage_count;
}

struct stage history_stage(const struct history *history, uint32_t index)
{
    return history->stages[index];
}

uint32_t history_stage_at(const struct history *history, uint32_t step)
{
    uint32_t low = 0;
    uint32_t high = history->stage_count;

    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;

        if (history->stages[middle].step <= step)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static uint32_t slot_for(const struct tier *tier, uint32_t step)
{
    return tier->first_slot + step / tier->interval % tier->slots;
}

/* A step that is played anew comes through here too, so no snapshot outlives an undo. */
static void keep_snapshot(struct history *history, uint32_t step, const struct game *game)
{
    for (size_t index = 0; index < COUNT_OF(tiers) && step % tiers[index].interval == 0; index++) {
        uint32_t slot = slot_for(&tiers[index], step);

        history->next_steps[slot] = step + 1;
        history->snapshots[slot] = *game;
    }
}

/* Gives the latest game kept from before a step, and says which step is to be played on it. */
static uint32_t restore_before(const struct history *history, uint32_t step, struct game *game)
{
    for (size_t index = 0; index < COUNT_OF(tiers) && step > 0; index++) {
        uint32_t kept = (step - 1) / tiers[index].interval * tiers[index].interval;
        uint32_t slot = slot_for(&tiers[index], kept);

        if (history->next_steps[slot] == kept + 1) {
            *game = history->snapshots[slot];
            return kept + 1;
        }
    }
    *game = history->begun;
    return 0;
}

static void replay_step(struct history *history, uint32_t step, struct game *game,
                        struct events *events)
{
    struct stage stage = history->stages[history_stage_at(history, step)];
    uint8_t hearts = history_hearts(history, step);

    if (step > 0)
        game_step(game, history_action(history, step), events);
    if (stage.step == step)
        game_redeal(game, stage.deal, events);
    if (hearts != (step > 0 ? history_hearts(history, step - 1) : 0))
        game_set_extra_hearts(game, hearts);
    keep_snapshot(history, step, game);
}

static void play_up_to(struct history *history, uint32_t step, struct game *game)
{
    for (uint32_t earlier = restore_before(history, step, game); earlier < step; earlier++)
        replay_step(history, earlier, game, NULL);
}

void history_seek(struct history *history, uint32_t step, struct game *game, struct events *events)
{
    if (step > history->length)
        step = history->length;
    play_up_to(history, events != NULL ? step : step + 1, game);
    if (events != NULL) {
        events->count = 0;
        replay_step(history, step, game, events);
    }
}

static void set_step(struct history *history, enum action action, uint8_t hearts)
{
    history->steps[history->length] = (uint8_t)(action | (uint32_t)hearts << HEARTS_SHIFT);
}

void history_add_step(struct history *history, enum action action, const struct game *game)
{
    uint8_t hearts = history_hearts(history, history->length++);

    set_step(history, action, hearts);
    keep_snapshot(history, history->length, game);
}

void history_add_stage(struct history *history, const struct game *game)
{
    struct standing standing = game_standing(game);

    history->stages[history->stage_count++] =
        (struct stage){.step = history->length, .floor = standing.floor, .deal = standing.deal};
    keep_snapshot(history, history->length, game);
}

void history_set_hearts(struct history *history, uint8_t hearts, struct game *game)
{
    set_step(history, history_action(history, history->length), hearts);
    play_up_to(history, history->length, game);
    replay_step(history, history->length, game, NULL);
}

void history_undo(struct history *history, struct game *game)
{
    uint8_t hearts = history_hearts(history, history->length);

    if (history->stages[history->stage_count - 1].step == history->length)
        history->stage_count--;
    history->length--;
    if (hearts == history_hearts(history, history->length))
        history_seek(history, history->length, game, NULL);
    else
        history_set_hearts(history, hearts, game);
}
