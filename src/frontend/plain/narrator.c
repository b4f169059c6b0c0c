#include "frontend/plain/narrator.h"

#include <inttypes.h>

const struct narrator *narrator_of(const struct game *game)
{
    static const struct narrator *const narrators[MODE_COUNT] = {
        [MODE_CRYPT] = &crypt_narrator,
        [MODE_TOWER] = &tower_narrator,
    };

    return narrators[game->setup.mode];
}

void narrate_status(struct output *out, const struct view *view)
{
    struct text rest = TEXT_OF_SIZE(SENTENCE_BYTES);

    narrator_of(view->game)->add_status(&rest, view);
    say(out, "HP %" PRIu32 " of %" PRIu32 ". Gold %" PRIu32 ".%s", view->standing.hp,
        view->standing.max_hp, view->standing.gold, rest.bytes);
}

const char *obstacle_at(const struct game *game, struct point at)
{
    return point_on_grid(at) ? narrator_of(game)->obstacle(game, at) : "wall";
}

void narrate_surroundings(struct output *out, const struct game *game)
{
    struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);
    struct point player = game_standing(game).player;

    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        struct point at = point_step(player, direction);

        while (obstacle_at(game, at) == NULL)
            at = point_step(at, direction);
        text_add(text_next_item(&line, "; "), "%s ", obstacle_at(game, at));
        add_offset(&line, player, at);
    }
    say(out, "In line: %s.", line.bytes);
}
