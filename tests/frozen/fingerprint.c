#include "frozen/fingerprint.h"

#include <inttypes.h>
#include <stdlib.h>

#include "engine/crypt/deal.h"
#include "engine/random.h"
#include "engine/seed.h"
#include "engine/tower/dealer/deal.h"

enum {
    TURNS = 100,
};

static uint64_t hash_floors(struct game game, uint32_t index, struct scratch *scratch)
{
    const uint32_t floors[] = {1, 2, 3 + index % 28};
    struct crypt_line proof;
    uint64_t hash = 0;

    for (size_t at = 0; at < sizeof floors / sizeof floors[0]; at++) {
        crypt_deal(&game.crypt, floors[at], scratch, &proof);
        hash = hash_add(hash_add(hash, game_hash(&game)), proof.length);
    }
    return hash;
}

/* Leaves the game in one of its rooms, so that play begins in a fight more often than not. */
static uint64_t hash_rooms(struct game *game, uint32_t index)
{
    const struct tower_rules *rules = tower_rules_of(&game->tower);
    struct game dealt = *game;
    struct place place = {.floor = 1};
    uint64_t hash = 0;
    uint32_t count = 0;

    do {
        place.door = (uint8_t)(index % plan_doors(rules, place));
        tower_deal(&dealt.tower, place, NULL);
        hash = hash_add(hash, game_hash(&dealt));
        if (count++ == index % 19)
            *game = dealt;
    } while (plan_advance(rules, &place));
    return hash;
}

static uint64_t hash_play(struct game game, struct scratch *scratch)
{
    uint64_t hash = 0;

    game_deal(&game, scratch, NULL);
    for (uint32_t turn = 0; turn < TURNS && game_standing(&game).status == STATUS_PLAYING;) {
        hash = hash_add(hash, game_hash(&game));
        turn += game_play(&game, (enum action)hash_below(hash, ACTION_TAKE + 1), scratch, NULL) ==
                REFUSAL_NONE;
    }
    return hash_add(hash, game_hash(&game));
}

void fingerprint_add(struct text *line, enum mode mode, uint32_t rules, uint32_t index)
{
    struct setup setup = {.mode = mode, .rules = rules, .seed = index * 16787 & SEED_MAX};
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    struct game game;

    if (mode == MODE_TOWER) {
        setup.kit = (uint8_t)(index / 2 % 4);
        setup.rung = (uint8_t)(index / 8 % 6);
    }
    if (scratch == NULL || !game_begin(&game, &setup))
        abort();

    uint64_t dealt =
        mode == MODE_CRYPT ? hash_floors(game, index, scratch) : hash_rooms(&game, index);
    text_add(line, SEED_FORMAT " %016" PRIx64 " %016" PRIx64, setup.seed, dealt,
             hash_play(game, scratch));
    scratch_free(scratch);
}

void frozen_add_folder(struct text *path, enum mode mode, uint32_t rules)
{
    text_add(path, "%s/tests/frozen/%s-%" PRIu32, SOURCE_DIR, mode_name(mode), rules);
}
