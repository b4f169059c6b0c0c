/* Prints a hash of every state of many games, for builds to be compared by. */
#include <inttypes.h>
#include <stdio.h>

#include "bots/bot.h"
#include "engine/game.h"

enum {
    SEEDS = 1000,
    SEED_STRIDE = 16777, /* spreads them over all 24 bits */
    TURNS = 400,
};

static uint64_t hash_of_run(struct game *game, enum skill skill, struct scratch *scratch)
{
    struct bot bot = bot_new(skill, game->setup.seed);
    uint64_t hash = game_hash(game);

    while (game_standing(game).status == STATUS_PLAYING && game_standing(game).turn < TURNS) {
        game_play(game, bot_choose(&bot, game), scratch, NULL);
        hash = hash * 31 + game_hash(game);
    }
    return hash;
}

static void print_mode(enum mode mode, struct scratch *scratch)
{
    for (uint32_t i = 0; i < SEEDS; i++) {
        const struct setup setup = {mode, mode_latest_rules(mode), i * SEED_STRIDE, 0, 0};
        struct game game;

        if (!game_start(&game, &setup, scratch))
            continue;

        const uint64_t hash = hash_of_run(&game, i % 20 ? SKILL_NOVICE : SKILL_CAREFUL, scratch);

        printf("%s %06" PRIX32 " turn %" PRIu32 " %016" PRIx64 "\n", mode_name(mode), setup.seed,
               game_standing(&game).turn, hash);
    }
}

int main(void)
{
    struct scratch *const scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);

    if (scratch == NULL)
        return 1;
    print_mode(MODE_CRYPT, scratch);
    print_mode(MODE_TOWER, scratch);
    scratch_free(scratch);
    return 0;
}
