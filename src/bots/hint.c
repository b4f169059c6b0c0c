#include "bots/hint.h"

#include "bots/guide.h"

struct hint hint_find(const struct game *game, struct scratch *scratch)
{
    return guide_for(game)->hint(game, scratch);
}

static bool is_safe(const struct game *game, enum action action)
{
    const struct outcome outcome = game_try(game, action);

    return outcome.refusal == REFUSAL_NONE && outcome.damage == 0;
}

action_set traps_find(const struct game *game)
{
    action_set traps = 0;

    for (enum action action = 0; action < ACTION_COUNT; action++) {
        if (!is_safe(game, action))
            continue;

        struct game after = *game;

        game_step(&after, action, NULL);
        if (game_is_cornered(&after))
            traps |= action_set_of(action);
    }
    return traps;
}
