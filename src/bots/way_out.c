#include "bots/way_out.h"

#include "bots/guide.h"

/* Checks the line by playing it on the real game, and notes how it ends. */
static bool confirm(const struct game *start, struct way_out *way_out)
{
    struct game game = *start;

    for (uint32_t turn = 0; turn < way_out->line.length; turn++) {
        if (game_step(&game, way_out->line.actions[turn], NULL) != REFUSAL_NONE)
            return false;
    }

    return game_standing(&game).status != STATUS_DEAD &&
           guide_for(start)->has_escaped(start, &game, way_out);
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
