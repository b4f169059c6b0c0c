/* The look cursor. */
#include "app/modes/hooks.h"
#include "app/play/play.h"

/* Finds the thing with this index, counting from the one nearest to the player. */
static bool find_sight(const struct game *game, uint32_t index, struct point *sight)
{
    const struct point player = game_standing(game).player;

    for (int32_t distance = 1; distance < GRID_WIDTH + GRID_HEIGHT; distance++) {
        for (int32_t tile = 0; tile < GRID_TILES; tile++) {
            const struct point at = point_at(tile % GRID_WIDTH, tile / GRID_WIDTH);

            if (point_distance(at, player) == distance &&
                hooks_of(game->setup.mode)->is_sight(game, at) && index-- == 0) {
                *sight = at;
                return true;
            }
        }
    }
    return false;
}

/* After the last thing the cursor goes to the player, and one more press stops looking. */
static void look_further(struct play *play)
{
    struct intention *intention = &play->intention;
    const struct game *game = play->game;
    const struct point player = game_standing(game).player;

    if (!intention->looking)
        *intention = (struct intention){.looking = true, .cursor = point_at(0, 0)};
    if (find_sight(game, intention->sight, &intention->cursor))
        intention->sight++;
    else if (point_equal(intention->cursor, player))
        intention->looking = false;
    else
        intention->cursor = player;
    ui_clear_messages(play->ui);
}

static void move_cursor(struct play *play, enum direction direction)
{
    const struct game *game = play->game;
    const struct point to = point_step(play->intention.cursor, direction);
    const struct bounds bounds = hooks_of(game->setup.mode)->bounds(game);

    if (to.x >= bounds.least.x && to.x <= bounds.most.x && to.y >= bounds.least.y &&
        to.y <= bounds.most.y)
        play->intention.cursor = to;
}

void look_command(struct play *play, enum command command)
{
    if (command == COMMAND_LOOK)
        look_further(play);
    else if (command_is_step(command))
        move_cursor(play, action_direction((enum action)command));
    else
        play->intention.looking = false;
}
