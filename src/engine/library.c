/* The installed library's surface, over struct game. */
#include "engine/shufflecrypt.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "engine/array.h"
#include "engine/game.h"
#include "engine/survey.h"

_Static_assert((int)SHUFFLECRYPT_TAKE == (int)ACTION_TAKE, "actions keep their numbers");
_Static_assert((int)SHUFFLECRYPT_TOWER == (int)MODE_TOWER, "modes keep their numbers");

struct shufflecrypt_game {
    struct game game;
};

/* The search's memory is borrowed for each deal, so that a game stays cheap to copy. */
static bool deal_if_due(struct game *game)
{
    if (game_standing(game).status != STATUS_LEAVING)
        return true;

    struct scratch *const scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);

    if (scratch == NULL)
        return false;
    game_deal(game, scratch, NULL);
    scratch_free(scratch);
    return true;
}

struct shufflecrypt_game *shufflecrypt_new(enum shufflecrypt_mode mode, uint32_t rules,
                                           uint32_t seed)
{
    struct setup setup = {.mode = (enum mode)mode, .rules = rules, .seed = seed};
    struct shufflecrypt_game fresh;

    if (rules == 0 && setup.mode < MODE_COUNT)
        setup.rules = mode_latest_rules(setup.mode);
    if (!game_begin(&fresh.game, &setup)) {
        errno = EINVAL;
        return NULL;
    }
    return deal_if_due(&fresh.game) ? shufflecrypt_copy(&fresh) : NULL;
}

struct shufflecrypt_game *shufflecrypt_copy(const struct shufflecrypt_game *game)
{
    struct shufflecrypt_game *const copy = malloc(sizeof *copy);

    if (copy != NULL)
        *copy = *game;
    return copy;
}

void shufflecrypt_free(struct shufflecrypt_game *game)
{
    free(game);
}

static bool is_action(enum shufflecrypt_action action)
{
    return (uint32_t)action < ACTION_COUNT;
}

bool shufflecrypt_play(struct shufflecrypt_game *game, enum shufflecrypt_action action)
{
    struct game next = game->game;

    if (!is_action(action) || game_step(&next, (enum action)action, NULL) != REFUSAL_NONE) {
        errno = EINVAL;
        return false;
    }
    if (!deal_if_due(&next))
        return false;
    game->game = next;
    return true;
}

int32_t shufflecrypt_damage(const struct shufflecrypt_game *game, enum shufflecrypt_action action)
{
    if (!is_action(action))
        return -1;

    const struct outcome outcome = game_try(&game->game, (enum action)action);

    return outcome.refusal == REFUSAL_NONE ? (int32_t)outcome.damage : -1;
}

enum shufflecrypt_status shufflecrypt_status(const struct shufflecrypt_game *game)
{
    const enum status status = game_standing(&game->game).status;

    if (status == STATUS_DEAD)
        return SHUFFLECRYPT_DEAD;
    return status == STATUS_WON ? SHUFFLECRYPT_WON : SHUFFLECRYPT_PLAYING;
}

uint32_t shufflecrypt_figure(const struct shufflecrypt_game *game, enum shufflecrypt_figure figure)
{
    const struct standing standing = game_standing(&game->game);

    switch (figure) {
    case SHUFFLECRYPT_FLOOR:
        return standing.floor;
    case SHUFFLECRYPT_TURN:
        return standing.turn;
    case SHUFFLECRYPT_HP:
        return standing.hp;
    case SHUFFLECRYPT_MAX_HP:
        return standing.max_hp;
    case SHUFFLECRYPT_GOLD:
        return standing.gold;
    case SHUFFLECRYPT_PAR:
        return standing.deal.par;
    }
    return 0;
}

char shufflecrypt_terrain(const struct shufflecrypt_game *game, int32_t x, int32_t y)
{
    if (x < 0 || x >= GRID_WIDTH || y < 0 || y >= GRID_HEIGHT)
        return '\0';
    return survey_terrain(&game->game, point_at(x, y));
}

static struct sightings survey_player_and_exits(const struct game *game)
{
    const struct standing standing = game_standing(game);
    struct sightings seen = {1, {{.kind = "player", standing.player, .hp = (uint8_t)standing.hp}}};

    if (game_class(game)->list_exits != NULL)
        game_class(game)->list_exits(game, &seen);
    return seen;
}

/* A caller built with another release has fewer members, or more, which read as zero. */
static void describe(struct shufflecrypt_thing *thing, size_t size, const struct sighting *one)
{
    struct shufflecrypt_thing known;

    /* Padding too, since a later member may lie there. */
    memset(&known, 0, sizeof known);
    known.kind = one->kind;
    known.x = (int32_t)one->at.x;
    known.y = (int32_t)one->at.y;
    known.hp = one->hp;
    known.variant = one->variant;
    memset(thing, 0, size);
    memcpy(thing, &known, size < sizeof known ? size : sizeof known);
}

bool shufflecrypt_thing(const struct shufflecrypt_game *game, uint32_t index,
                        struct shufflecrypt_thing *thing, size_t size)
{
    static struct sightings (*const surveys[])(const struct game *) = {
        survey_player_and_exits, survey_enemies, survey_items};

    for (size_t i = 0; i < COUNT_OF(surveys); i++) {
        const struct sightings seen = surveys[i](&game->game);

        if (index < seen.count) {
            describe(thing, size, &seen.list[index]);
            return true;
        }
        index -= seen.count;
    }
    return false;
}
