#include "support/terminal/script.h"

#include "support/test.h"

static const char *const keys[ACTION_COUNT] = {
    [ACTION_UP] = "w",
    [ACTION_DOWN] = "s",
    [ACTION_LEFT] = "a",
    [ACTION_RIGHT] = "d",
    [ACTION_DASH_UP] = "\033[1;2A",
    [ACTION_DASH_DOWN] = "\033[1;2B",
    [ACTION_DASH_LEFT] = "\033[1;2D",
    [ACTION_DASH_RIGHT] = "\033[1;2C",
    [ACTION_CHARGE] = "e",
    [ACTION_SLAM] = " ",
    [ACTION_WAIT] = ".",
    [ACTION_TAKE] = "\r",
    [ACTION_USE_UP] = "tw",
    [ACTION_USE_DOWN] = "ts",
    [ACTION_USE_LEFT] = "ta",
    [ACTION_USE_RIGHT] = "td",
};

const char *script_keys(enum action action)
{
    return keys[action];
}

static struct scratch *shared_scratch(void)
{
    static struct scratch *scratch;
    if (scratch == NULL)
        scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    assert_non_null(scratch);
    return scratch;
}

void script_begin(struct script *script, enum mode mode, uint32_t seed)
{
    const struct setup setup = {.mode = mode, .rules = mode_latest_rules(mode), .seed = seed};
    *script = (struct script){.bot = bot_new(SKILL_CAREFUL, seed)};
    assert_true(game_start(&script->game, &setup, shared_scratch()));
}

static const char *play(struct script *script, enum action action)
{
    assert_int_equal(game_step(&script->game, action, NULL), REFUSAL_NONE);
    script->left_stage = game_standing(&script->game).status != STATUS_PLAYING;
    game_deal(&script->game, shared_scratch(), NULL);
    return keys[action];
}

const char *script_play(struct script *script, enum action action)
{
    script->played = script->line.length;
    return play(script, action);
}

const char *script_next(struct script *script)
{
    if (game_standing(&script->game).status != STATUS_PLAYING)
        return NULL;
    if (script->game.setup.mode != MODE_CRYPT)
        return play(script, bot_choose(&script->bot, &script->game));
    if (script->played == script->line.length) {
        assert_true(crypt_prove(&script->game.crypt, shared_scratch(), &script->line));
        script->played = 0;
    }
    return play(script, script->line.actions[script->played++]);
}
