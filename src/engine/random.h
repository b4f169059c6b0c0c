/*
 * Hashes and random streams in 64-bit integers, so that a seed gives the same game everywhere.
 * Make one draw a statement: C does not order the evaluation of arguments or operands.
 */
#ifndef ENGINE_RANDOM_H
#define ENGINE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/grid.h"

/* What a stream is for. Seeds depend on these numbers, so they never change. */
enum purpose {
    PURPOSE_DAILY = 1,
    PURPOSE_CRYPT_LAYOUT = 2,
    PURPOSE_CRYPT_PLACING = 3,
    PURPOSE_CRYPT_WRAITH_COUNT = 4,
    PURPOSE_CRYPT_WANDER = 5,
    PURPOSE_BOT = 6,
    PURPOSE_CRYPT_DEBUTS = 7,
    PURPOSE_CRYPT_CAST = 8,
    PURPOSE_CRYPT_VARIETY = 9,
    PURPOSE_TOWER_PLAN = 16,
    PURPOSE_TOWER_ROOM = 17,
    PURPOSE_TOWER_OFFER = 18,
};

struct stream {
    uint64_t key;
    uint64_t draws;
};

/* Folds a value into a hash, with the SplitMix64 finaliser. */
static inline uint64_t hash_add(uint64_t hash, uint64_t value)
{
    uint64_t mixed = hash + (value + 1) * UINT64_C(0x9E3779B97F4A7C15);

    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ mixed >> 31;
}

static inline uint64_t hash_add_point(uint64_t hash, struct point at)
{
    return hash_add(hash, (uint64_t)(uint8_t)at.y << 8 | (uint8_t)at.x);
}

static inline uint64_t hash_add_tiles(uint64_t hash, const struct tile_set *set)
{
    for (int32_t y = 0; y < GRID_HEIGHT; y++)
        hash = hash_add(hash, set->rows[y]);
    return hash;
}

/* A number from 0 to bound - 1, from the top half of a hash. */
static inline uint32_t hash_below(uint64_t hash, uint32_t bound)
{
    return (uint32_t)((hash >> 32) * bound >> 32);
}

static inline struct stream stream_for(uint32_t seed, enum purpose purpose, uint32_t floor)
{
    return (struct stream){.key = hash_add(hash_add(hash_add(0, seed), purpose), floor)};
}

/* An independent stream for one attempt, room or door. */
static inline struct stream stream_branch(struct stream parent, uint32_t branch)
{
    return (struct stream){.key = hash_add(~parent.key, branch)};
}

static inline uint32_t stream_below(struct stream *stream, uint32_t bound)
{
    return hash_below(hash_add(stream->key, stream->draws++), bound);
}

static inline uint32_t stream_between(struct stream *stream, uint32_t least, uint32_t most)
{
    return least + stream_below(stream, most - least + 1);
}

static inline bool stream_chance(struct stream *stream, uint32_t percent)
{
    return stream_below(stream, 100) < percent;
}

static inline void stream_shuffle(struct stream *stream, uint8_t *deck, uint32_t count)
{
    for (uint32_t left = count; left > 1; left--) {
        const uint32_t drawn = stream_below(stream, left);
        const uint8_t card = deck[drawn];

        deck[drawn] = deck[left - 1];
        deck[left - 1] = card;
    }
}

/* The set must not be empty. */
static inline struct point stream_tile(struct stream *stream, const struct tile_set *set)
{
    return tile_set_member(set, stream_below(stream, tile_set_count(set)));
}

#endif
