#include "hosting/game/visit.h"

#include <time.h>

#include "hosting/folder/spoiler.h"

void visit_update_live(const struct visit *visit)
{
    const struct player *player = &visit->launch.player;

    if (!visit->launch.playing)
        return;
    if (visit->run[0] && !player_has_flag(player, FLAG_UNWATCHED))
        live_offer(player, visit->run);
    else
        live_withdraw(player);
}

const char *visit_withholds(const struct environment *env, const struct header *run)
{
    struct spoilers spoilers = spoilers_for(&env->store, day_of(time(NULL)));

    if (spoilers_include(&spoilers, run))
        return "That is today's daily. It stays hidden until your own try has ended.";
    return NULL;
}
