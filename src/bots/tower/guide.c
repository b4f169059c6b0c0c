/* Hints in the tower. */
#include "bots/guide.h"

#include "bots/tower/internal.h"

enum {
    HINT_PATIENCE = 40, /* turns in a room */
};

static bool threatened(const struct game *game)
{
    return tower_fighting(&game->tower);
}

/* The expert's move. A hint has no memory, so the room's clock stands in for its idle turns. */
static struct hint hint(const struct game *game, struct scratch *scratch)
{
    const struct tower *tower = &game->tower;
    struct bot expert = bot_new(SKILL_EXPERT, 0);

    (void)scratch;
    expert.idle_turns = tower->room_turn > HINT_PATIENCE ? tower->room_turn - HINT_PATIENCE : 0;

    const struct outlook outlook = tower_plan_move(&expert, game);
    const enum hint_outlook unhurt = tower_fighting(tower) ? HINT_SAFE : HINT_ONWARD;

    return (struct hint){outlook.actions[0], outlook.hurt ? HINT_LEAST_HARM : unhurt,
                         outlook.length};
}

const struct guide tower_guide = {
    .ground = tower_ground,
    .threatened = threatened,
    .hint = hint,
    .choose = tower_choose,
};
