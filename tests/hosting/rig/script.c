#include "hosting/rig/script.h"

#include <stdlib.h>
#include <string.h>

#include "engine/crypt/search.h"
#include "store/runs/run.h"
#include "support/test.h"

static const char key_of[] = {
    [ACTION_UP] = 'w',
    [ACTION_DOWN] = 's',
    [ACTION_LEFT] = 'a',
    [ACTION_RIGHT] = 'd',
};

static struct setup crypt_setup(uint32_t seed)
{
    return (struct setup){.mode = MODE_CRYPT, .rules = 1, .seed = seed};
}

struct game script_start(uint32_t seed)
{
    const struct setup setup = crypt_setup(seed);
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    struct game game;

    assert_true(game_start(&game, &setup, scratch));
    scratch_free(scratch);
    return game;
}

void script_advance(struct game *game, size_t moves, char *keys)
{
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    struct crypt_line line;

    while (moves > 0) {
        assert_true(crypt_prove(&game->crypt, scratch, &line));
        for (uint32_t at = 0; at < line.length && moves > 0; at++, moves--) {
            assert_int_equal(game_play(game, line.actions[at], scratch, NULL), REFUSAL_NONE);
            *keys++ = key_of[line.actions[at]];
        }
    }
    *keys = '\0';
    scratch_free(scratch);
}

static bool shows_figure(const char *screen, const char *label, uint32_t figure)
{
    for (const char *at = strstr(screen, label); at != NULL; at = strstr(at + 1, label)) {
        char *end = NULL;

        if (strtoul(at + strlen(label), &end, 10) == figure && end > at + strlen(label))
            return true;
    }
    return false;
}

bool script_is_shown(const char *screen, uint32_t floor, uint32_t turn)
{
    return shows_figure(screen, "Floor ", floor) && shows_figure(screen, "Turn ", turn);
}

static bool shows_standing(struct terminal *terminal, void *context)
{
    const struct standing *standing = context;

    return script_is_shown(terminal_text(terminal), standing->floor, standing->stage_turn);
}

void script_wait_for(struct terminal *terminal, const struct game *game)
{
    struct standing standing = game_standing(game);

    terminal_wait_until(terminal, "the game's floor and turn", shows_standing, &standing);
}

void script_type_moves(struct terminal *terminal, struct game *game, size_t moves)
{
    char keys[256];

    assert_true(moves < sizeof keys);
    script_advance(game, moves, keys);
    terminal_type(terminal, keys);
    script_wait_for(terminal, game);
}

/* Takes the move that hurts most, and else any that stays on the floor. */
static enum action reckless_action(const struct game *game, uint32_t *dice)
{
    enum action worst = ACTION_UP;
    uint32_t worst_value = 0;

    for (enum action action = 0; action < sizeof key_of; action++) {
        const struct outcome outcome = game_try(game, action);

        *dice = *dice * 1103515245 + 12345;
        const uint32_t value = outcome.damage * 256 + (*dice >> 24) + 1;
        if (outcome.refusal == REFUSAL_NONE && outcome.status != STATUS_LEAVING &&
            value > worst_value) {
            worst = action;
            worst_value = value;
        }
    }
    return worst;
}

void script_type_death(struct terminal *terminal, uint32_t seed)
{
    const struct game start = script_start(seed);
    char keys[200];

    for (uint32_t attempt = 0; attempt < 10000; attempt++) {
        struct game trial = start;
        uint32_t dice = attempt;

        for (size_t length = 0; length + 1 < sizeof keys; length++) {
            const enum action action = reckless_action(&trial, &dice);

            if (game_step(&trial, action, NULL) != REFUSAL_NONE)
                break;
            keys[length] = key_of[action];
            keys[length + 1] = '\0';
            if (game_standing(&trial).status == STATUS_DEAD) {
                terminal_type(terminal, keys);
                return;
            }
        }
    }
    fail_msg("found no way to die");
}

struct score script_retire(const struct player *player, uint32_t seed, enum origin origin,
                           int64_t now)
{
    struct store store = player_store(player);
    struct fault fault;

    store.fixed_time = now;

    struct run *run = run_start(&store, crypt_setup(seed), origin, &fault);
    enum action first = 0;

    assert_non_null(run);
    while (run_play(run, first, NULL) != REFUSAL_NONE)
        first++;
    run_retire(run);
    run_flush(run);
    const struct score score = run_score(run);
    assert_true(run_close(run, &fault));
    return score;
}
