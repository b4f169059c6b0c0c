#include "e2e/terminal/fixture.h"

#include "util/lines.h"

#include <glob.h>

const char *const full_screen_terms[FULL_SCREEN_TERMS] = {
    "xterm-256color", "screen", "tmux-256color", "linux", "vt100", "xterm-of-next-year", "",
};

struct terminal *fixture_open(const struct launch *launch)
{
    struct terminal *terminal = terminal_open(launch);
    terminal_wait_for(terminal, "Gold");
    terminal_wait_idle(terminal);
    return terminal;
}

enum direction fixture_next_direction(struct script *script)
{
    script_next(script);
    return action_direction(script->line.actions[script->played - 1]);
}

/* Plays each saved action on `copy`, unless that is NULL. */
static uint32_t read_save(struct terminal *terminal, struct script *copy)
{
    const struct path pattern =
        path_in(terminal_home(terminal), ".local/share/shufflecrypt/runs/*.replay");
    glob_t found;
    if (glob(pattern.text, 0, NULL, &found) != 0)
        return 0;
    assert_int_equal(found.gl_pathc, 1);
    struct lines lines = {.file = fopen(found.gl_pathv[0], "r")};
    globfree(&found);
    assert_non_null(lines.file);

    uint32_t count = 0;
    for (enum action action; lines_next(&lines) == LINE_READ;) {
        if (!action_from_name(lines.text, &action))
            continue;
        count++;
        if (copy != NULL)
            script_play(copy, action);
    }
    fclose(lines.file);
    return count;
}

uint32_t fixture_actions_saved(struct terminal *terminal)
{
    if (!terminal_has_ended(terminal))
        terminal_wait_idle(terminal);
    return read_save(terminal, NULL);
}

static bool cursor_is_on_player(struct terminal *terminal, void *context)
{
    (void)context;
    const struct terminal_place cursor = terminal_cursor(terminal);
    return terminal_cell(terminal, cursor.column, cursor.row).character == '@';
}

void fixture_assert_in_step(struct terminal *terminal, const struct script *script)
{
    struct script saved;
    script_begin(&saved, script->game.setup.mode, script->game.setup.seed);
    terminal_wait_idle(terminal);
    read_save(terminal, &saved);
    if (game_hash(&saved.game) != game_hash(&script->game))
        terminal_fail(terminal, "the game is out of step", "its save holds other moves");
    terminal_wait_until(terminal, "the cursor to rest on the player", cursor_is_on_player, NULL);
}

struct likeness {
    struct terminal *model;
    int32_t columns, rows;
};

/* A blank's foreground is not seen, and erasing does not set it. */
static bool look_alike(struct terminal_cell one, struct terminal_cell other)
{
    const bool blank = one.character == ' ' && !one.reverse;
    return one.character == other.character && one.background == other.background &&
           one.reverse == other.reverse &&
           (blank || (one.foreground == other.foreground && one.bold == other.bold));
}

static bool is_like_model(struct terminal *terminal, void *context)
{
    const struct likeness *likeness = context;
    terminal_wait_idle(likeness->model);
    for (int32_t row = 0; row < likeness->rows; row++)
        for (int32_t column = 0; column < likeness->columns; column++)
            if (!look_alike(terminal_cell(terminal, column, row),
                            terminal_cell(likeness->model, column, row)))
                return false;
    return true;
}

void fixture_wait_alike(struct terminal *terminal, struct terminal *model, int32_t columns,
                        int32_t rows)
{
    terminal_wait_until(terminal, "the same picture as its model", is_like_model,
                        &(struct likeness){model, columns, rows});
}
