#include "bots/bot.h"

#include <string.h>

#include "bots/guide.h"

const struct skill_row skills[SKILL_COUNT] = {
    [SKILL_NOVICE] = {"novice", .crypt_turns = 1, .tower_turns = 1, .slip_percent = 10},
    [SKILL_REGULAR] = {"regular", .crypt_turns = 2, .tower_turns = 2, .slip_percent = 4},
    [SKILL_CAREFUL] = {"careful", .crypt_turns = 2, .tower_turns = 2},
    [SKILL_EXPERT] = {"expert", .crypt_turns = 6, .tower_turns = 6},
};

struct bot bot_new(enum skill skill, uint32_t dice_seed)
{
    return (struct bot){
        .skill = skill,
        .dice = stream_for(dice_seed, PURPOSE_BOT, 0),
        .least_enemy_hp = UINT32_MAX,
        .last_hit = NO_ENEMY,
    };
}

static void note_visit(struct bot *bot, const struct standing *standing)
{
    uint8_t *visits = &bot->visits[standing->player.y][standing->player.x];

    if (standing->stage_turn == 0) {
        memset(bot->visits, 0, sizeof bot->visits);
        memset(bot->enemy_hp, 0, sizeof bot->enemy_hp);
        bot->least_enemy_hp = UINT32_MAX;
        bot->last_hit = NO_ENEMY;
    }
    if (*visits < UINT8_MAX)
        ++*visits;
}

enum action bot_choose(struct bot *bot, const struct game *game)
{
    const struct standing standing = game_standing(game);

    note_visit(bot, &standing);
    return guide_for(game)->choose(bot, game);
}
