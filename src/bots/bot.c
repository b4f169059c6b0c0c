#include "bots/bot.h"

#include <string.h>

#include "bots/guide.h"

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
