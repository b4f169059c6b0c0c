#include "bots/way_out.h"

#include "bots/guide.h"

/* Plays the line on the true state, whatever the search believed, and names how it ends. */
static bool confirm(const struct game *start, struct way_out *way_out)
{
    struct game game = *start;

    for (uint32_t turn = 0; turn < way_out->line.length; turn++) {
        if (game_step(&game, way_out->line.actions[turn], NULL) != REFUSAL_NONE)
            return false;
    }

    const struct standing end = game_standing(&game);

    if (end.status == STATUS_DEAD)
        return false;
    if (game.setup.mode == MODE_CRYPT) {
        way_out->ending = WAY_OUT_GATE;
        return end.status == STATUS_LEAVING;
    }
    if (end.status == STATUS_WON || end.passed > game_standing(start).passed) {
        way_out->ending = WAY_OUT_CLEARED;
        return true;
    }
    way_out->ending = WAY_OUT_LIVED;
    return end.status == STATUS_LEAVING || way_out->line.length >= WAY_OUT_TOWER_TURNS;
}

static bool try_moment(const struct game *moments, uint32_t moment, struct scratch *scratch,
                       struct way_out *way_out)
{
    const struct game *start = &moments[moment];

    way_out->moment = moment;
    return guide_for(start)->escape(start, moment == 0, scratch, &way_out->line) &&
           confirm(start, way_out);
}

bool way_out_find(const struct game *moments, uint32_t count, struct scratch *scratch,
                  struct way_out *way_out)
{
    for (uint32_t back = 1; back < count && back < WAY_OUT_MOMENTS; back++) {
        if (try_moment(moments, count - back, scratch, way_out))
            return true;
    }
    return count > 0 && try_moment(moments, 0, scratch, way_out);
}
