#include "hosting/game/hosted_game.h"

#include "hosting/folder/live.h"
#include "hosting/folder/spoiler.h"

void hosted_game_update_live(const struct hosted_game *hosted)
{
    const struct player *player = &hosted->launch.player;

    if (!hosted->launch.playing)
        return;
    if (hosted->run[0] && !player_has_flag(player, FLAG_UNWATCHED))
        live_offer(player, hosted->run);
    else
        live_withdraw(player);
}

const char *hosted_game_withholds(const struct environment *env, const struct header *run)
{
    if (would_spoil_daily(env->index, &run->setup, store_now(&env->store)))
        return "That is today's daily. It stays hidden until your own try has ended, or 01:00 UTC.";
    return NULL;
}
