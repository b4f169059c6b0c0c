/*
 * A step is stored as one byte, and the game at a step is replayed from an earlier copy. Each
 * block of 4,096 steps has one. Near the latest step visited there are also snapshots of every
 * 256th, 16th and single step. So a jump replays at most 4,096 steps, and a walk in either
 * direction only a few for each.
 */
#include "store/recording/history.h"

#include <stdlib.h>
#include <string.h>

#include "engine/array.h"
#include "store/grow.h"

static const uint32_t tier_intervals[] = {1, 16, 256};

enum {
    TIERS = COUNT_OF(tier_intervals),
    TIER_SLOTS = 16,
    SLOTS = TIERS * TIER_SLOTS,
    BLOCK_STEPS = 4096,
    BLOCK_STAGES = 128,
    HEARTS_SHIFT = 5,
    ACTION_MASK = (1 << HEARTS_SHIFT) - 1,
};

_Static_assert(ACTION_COUNT <= ACTION_MASK + 1 && EXTRA_HEARTS_MAX <= UINT8_MAX >> HEARTS_SHIFT,
               "a step's action and hearts share a byte");

struct step_block {
    uint8_t steps[BLOCK_STEPS];
    uint8_t first_game[];
};

/* A long list is kept in blocks, since one array that grows leaves as much again in holes. */
struct blocks {
    void **list;
    uint32_t count;
    size_t capacity;
};

struct history {
    struct game begun;
    size_t game_bytes; /* of each copy, which holds only what the mode uses */
    struct blocks steps, stages;
    uint32_t length, stage_count;
    uint32_t next_steps[SLOTS]; /* the step after each snapshot, or 0 for a free slot */
    uint8_t *snapshots;
};

/* The block must be the next, if it is not there yet. */
static bool reserve_block(struct blocks *blocks, uint32_t block, size_t bytes)
{
    if (block < blocks->count)
        return true;

    void **list = grow(blocks->list, &blocks->capacity, (block + 1) * sizeof *list);
    if (list == NULL)
        return false;
    blocks->list = list;
    list[block] = malloc(bytes);
    blocks->count += list[block] != NULL;
    return list[block] != NULL;
}

static void free_blocks(struct blocks *blocks)
{
    for (uint32_t block = 0; block < blocks->count; block++)
        free(blocks->list[block]);
    free(blocks->list);
}

bool history_reserve(struct history *history)
{
    return reserve_block(&history->steps, (history->length + 1) / BLOCK_STEPS,
                         sizeof(struct step_block) + history->game_bytes) &&
           reserve_block(&history->stages, (history->stage_count + 1) / BLOCK_STAGES,
                         BLOCK_STAGES * sizeof(struct stage));
}

static struct step_block *step_block_of(const struct history *history, uint32_t step)
{
    return history->steps.list[step / BLOCK_STEPS];
}

static struct stage *stage_of(const struct history *history, uint32_t index)
{
    struct stage *block = history->stages.list[index / BLOCK_STAGES];

    return &block[index % BLOCK_STAGES];
}

static uint8_t *step_byte(const struct history *history, uint32_t step)
{
    return &step_block_of(history, step)->steps[step % BLOCK_STEPS];
}

static void put_step(struct history *history, uint32_t step, enum action action, uint8_t hearts)
{
    *step_byte(history, step) = (uint8_t)(action | (uint32_t)hearts << HEARTS_SHIFT);
    history->length = step;
}

struct history *history_new(const struct game *begun)
{
    struct history *history = calloc(1, sizeof *history);

    if (history == NULL)
        return NULL;
    history->begun = *begun;
    history->game_bytes = game_class(begun)->game_bytes;
    history->snapshots = malloc(SLOTS * history->game_bytes);
    if (history->snapshots == NULL || !history_reserve(history)) {
        history_free(history);
        return NULL;
    }
    put_step(history, 0, ACTION_UP, 0); /* no action leads to the opening */
    return history;
}

void history_free(struct history *history)
{
    if (history == NULL)
        return;
    free_blocks(&history->steps);
    free_blocks(&history->stages);
    free(history->snapshots);
    free(history);
}

uint32_t history_length(const struct history *history)
{
    return history->length;
}

enum action history_action(const struct history *history, uint32_t step)
{
    return (enum action)(*step_byte(history, step) & ACTION_MASK);
}

uint8_t history_hearts(const struct history *history, uint32_t step)
{
    return *step_byte(history, step) >> HEARTS_SHIFT;
}

uint32_t history_stage_count(const struct history *history)
{
    return history->stage_count;
}

struct stage history_stage(const struct history *history, uint32_t index)
{
    return *stage_of(history, index);
}

uint32_t history_stage_at(const struct history *history, uint32_t step)
{
    uint32_t low = 0;
    uint32_t high = history->stage_count;

    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;

        if (history_stage(history, middle).step <= step)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static uint32_t slot_for(uint32_t tier, uint32_t step)
{
    return tier * TIER_SLOTS + step / tier_intervals[tier] % TIER_SLOTS;
}

static uint8_t *snapshot_in(const struct history *history, uint32_t slot)
{
    return history->snapshots + slot * history->game_bytes;
}

/* A step that is played again after an undo comes through here too, and replaces its snapshot. */
static void keep_snapshot(struct history *history, uint32_t step, const struct game *game)
{
    for (uint32_t tier = 0; tier < TIERS && step % tier_intervals[tier] == 0; tier++) {
        uint32_t slot = slot_for(tier, step);

        history->next_steps[slot] = step + 1;
        memcpy(snapshot_in(history, slot), game, history->game_bytes);
    }
    if (step % BLOCK_STEPS == 0 && step == history_length(history))
        memcpy(step_block_of(history, step)->first_game, game, history->game_bytes);
}

/* Gives the latest game kept from before a step, and says which step is to be played on it. */
static uint32_t restore_before(const struct history *history, uint32_t step, struct game *game)
{
    if (step == 0) {
        *game = history->begun;
        return 0;
    }
    for (uint32_t tier = 0; tier < TIERS; tier++) {
        uint32_t kept = (step - 1) / tier_intervals[tier] * tier_intervals[tier];
        uint32_t slot = slot_for(tier, kept);

        if (history->next_steps[slot] == kept + 1) {
            memcpy(game, snapshot_in(history, slot), history->game_bytes);
            return kept + 1;
        }
    }
    memcpy(game, step_block_of(history, step - 1)->first_game, history->game_bytes);
    return (step - 1) / BLOCK_STEPS * BLOCK_STEPS + 1;
}

static void replay_step(struct history *history, uint32_t step, struct game *game,
                        struct events *events)
{
    struct stage stage = history_stage(history, history_stage_at(history, step));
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
    if (step > history_length(history))
        step = history_length(history);
    play_up_to(history, events != NULL ? step : step + 1, game);
    if (events != NULL) {
        events->count = 0;
        replay_step(history, step, game, events);
    }
}

void history_add_step(struct history *history, enum action action, const struct game *game)
{
    uint32_t last = history_length(history);

    put_step(history, last + 1, action, history_hearts(history, last));
    keep_snapshot(history, last + 1, game);
}

void history_add_stage(struct history *history, const struct game *game)
{
    struct standing standing = game_standing(game);
    struct stage stage = {.step = history->length, .floor = standing.floor, .deal = standing.deal};

    *stage_of(history, history->stage_count++) = stage;
    keep_snapshot(history, stage.step, game);
}

void history_set_hearts(struct history *history, uint8_t hearts, struct game *game)
{
    uint32_t last = history_length(history);

    put_step(history, last, history_action(history, last), hearts);
    play_up_to(history, last, game);
    replay_step(history, last, game, NULL);
}

void history_undo(struct history *history, struct game *game)
{
    uint32_t undone = history_length(history);
    uint32_t last_stage = history->stage_count - 1;
    uint8_t hearts = history_hearts(history, undone);

    if (history_stage(history, last_stage).step == undone)
        history->stage_count--;
    history->length--;
    if (hearts == history_hearts(history, undone - 1))
        history_seek(history, undone - 1, game, NULL);
    else
        history_set_hearts(history, hearts, game);
}
