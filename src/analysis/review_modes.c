#include <string.h>

#include "analysis/review.h"
#include "engine/random.h"

static uint32_t crypt_par(const struct game *game)
{
    return game->crypt.deal.par;
}

static bool crypt_par_line(const struct game *game, struct line *line)
{
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    struct crypt_line proof;
    const bool found = scratch != NULL && crypt_prove(&game->crypt, scratch, &proof);

    scratch_free(scratch);
    line->length = found ? proof.length : 0;
    memcpy(line->actions, proof.actions, line->length);
    return found;
}

static void crypt_reroll(struct game *game, uint32_t way)
{
    game->crypt.wander_key = hash_add(game->crypt.wander_key, way);
}

static uint32_t tower_par(const struct game *game)
{
    return tower_bonus_turns(&game->tower, &game->tower.plan);
}

/* Combat has no dice, but where a boss's later pillars will rise is hidden. */
static void tower_reroll(struct game *game, uint32_t way)
{
    (void)way;
    tower_blank(&game->tower);
}

const struct review_class *review_class_of(const struct game *game)
{
    static const struct review_class classes[MODE_COUNT] = {
        [MODE_CRYPT] = {crypt_par, crypt_par_line, crypt_reroll, .rerolls = 16},
        [MODE_TOWER] = {tower_par, NULL, tower_reroll, .rerolls = 1},
    };

    return &classes[game->setup.mode];
}
