#include "app/player.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bots/bot.h"
#include "engine/crypt/search.h"
#include "frontend/frontend.h"
#include "support/scores.h"

enum {
    TURNS_MOST = 30000,
    PATIENCE = 60000,
};

static char words[32768];

int player_setup(void **state)
{
    struct player *player = calloc(1, sizeof *player);
    struct store *store = &player->env.store;

    setlocale(LC_CTYPE, "C.UTF-8");
    player->home = folder_make();
    player->now = 1000000;
    player->env.command = "shufflecrypt";
    snprintf(store->data, sizeof store->data, "%s", path_in(&player->home, "data").text);
    snprintf(store->config, sizeof store->config, "%s", path_in(&player->home, "config").text);
    snprintf(store->name, sizeof store->name, "ada");
    *state = player;
    return 0;
}

int player_setup_at_noon(void **state)
{
    player_setup(state);
    ((struct player *)*state)->env.store.fixed_time = NOON;
    return 0;
}

int player_teardown(void **state)
{
    struct player *player = *state;

    player_leave(player);
    folder_remove(&player->home);
    free(player);
    return 0;
}

void player_leave(struct player *player)
{
    struct text parting = text_in(player->parting, sizeof player->parting);
    struct text problem = text_in(player->problem, sizeof player->problem);

    if (player->session != NULL)
        session_close(player->session, &parting, &problem);
    player->session = NULL;
    index_close(player->env.index);
    player->env.index = NULL;
}

void player_sit(struct player *player, struct opening opening)
{
    player_leave(player);

    struct text problem = text_in(player->problem, sizeof player->problem);

    player->env.index = index_for_player(&player->env.store);
    preferences_load(&player->preferences, player->env.store.config);
    player->session =
        session_open(&player->env, &player->preferences,
                     player->preferences.settings.plain ? plain_medium : fullscreen_medium,
                     &opening, player->now, &problem);
}

void player_sit_on(struct player *player, enum mode mode, uint32_t seed)
{
    player_sit(player, (struct opening){{.mode = mode, .seed = seed}, .has_seed = true});
    assert_non_null(player->session);
}

void player_configure(struct player *player, const char *config)
{
    const struct path path = path_in(&player->home, "config");

    file_write_text(&path, config);
}

const struct view *view_of(struct player *player)
{
    const struct view *view = session_view(player->session);

    /* The index works in real time, which the test's clock does not wait for. */
    while (view->panel != NULL && strcmp(view->panel->title, "One moment") == 0) {
        index_wait(player->env.index, PATIENCE);
        session_tick(player->session, player->now = session_deadline(player->session));
        view = session_view(player->session);
    }
    return view;
}

void let_pass(struct player *player, int64_t milliseconds)
{
    const int64_t end = player->now + milliseconds;

    while (!session_is_over(player->session)) {
        view_of(player);
        session_idle(player->session);
        index_wait(player->env.index, PATIENCE);

        const int64_t deadline = session_deadline(player->session);

        if (deadline > end)
            break;
        player->now = deadline > player->now ? deadline : player->now;
        session_tick(player->session, player->now);
    }
    player->now = end;
}

void press_after(struct player *player, keycode key, int64_t milliseconds)
{
    let_pass(player, milliseconds);
    session_key(player->session, key, player->now);
}

keycode key_for(enum action step)
{
    return (keycode) "wsad"[step];
}

void press_key(struct player *player, keycode key)
{
    press_after(player, key, 1000);
}

void press(struct player *player, const char *keys)
{
    for (; *keys != '\0'; keys++)
        press_key(player, (keycode)*keys);
}

void give(struct player *player, enum command command)
{
    session_command(player->session, command, ++player->now);
}

void choose(struct player *player, const char *cell)
{
    const struct panel *panel = view_of(player)->panel;

    assert_non_null(panel);
    for (uint32_t row = 0; row < panel->row_count; row++) {
        for (uint32_t column = 0; column < panel->column_count; column++) {
            const char *text = panel->rows[row].cells[column];

            if (text != NULL && strcmp(text, cell) == 0) {
                session_click(player->session, (struct click){.kind = CLICK_ROW, .row = row},
                              ++player->now);
                return;
            }
        }
    }
    fail_msg("no row has \"%s\" in:\n%s", cell, all_words_of(player));
}

void open_from_menu(struct player *player, const char *entry)
{
    press_key(player, KEYCODE_ESCAPE);
    choose(player, entry);
}

const char *messages_of(struct player *player)
{
    const struct messages *messages = view_of(player)->messages;
    struct text text = text_in(words, sizeof words);

    for (uint32_t i = 0; i < messages->count; i++)
        text_add(&text, "%s%s", i > 0 ? "|" : "", messages->list[i].text);
    return words;
}

static void add_line(struct text *text, const char *line)
{
    if (line != NULL)
        text_add(text, "%s\n", line);
}

static void add_panel(struct text *text, const struct panel *panel)
{
    add_line(text, panel->title);
    add_line(text, panel->text);
    add_line(text, panel->field);
    for (const struct row *row = panel->rows; row < panel->rows + panel->row_count; row++) {
        for (uint32_t column = 0; column < panel->column_count; column++)
            if (row->cells[column] != NULL)
                text_add(text, "%s%s", column > 0 ? "|" : "", row->cells[column]);
        text_add(text, "\n");
    }
    if (panel->selected != NO_ROW)
        add_line(text, panel->rows[panel->selected].detail);
    add_line(text, panel->error);
    add_line(text, panel->footer.choose);
    add_line(text, panel->footer.back);
}

const char *all_words_of(struct player *player)
{
    const struct view *view = view_of(player);
    struct text text = text_in(words, sizeof words);

    if (view->panel != NULL) {
        add_panel(&text, view->panel);
    } else if (view->ending != NULL) {
        add_line(&text, view->ending->title);
        add_line(&text, view->ending->prompt);
        for (uint32_t i = 0; i < view->ending->line_count; i++)
            add_line(&text, view->ending->lines[i]);
    }
    return words;
}

const char *panel_name_of(struct player *player)
{
    const struct panel *panel = view_of(player)->panel;

    return panel != NULL ? panel->name : "";
}

void pass_floors(struct player *player, uint32_t floors)
{
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    struct crypt_line line;

    for (; floors > 0; floors--) {
        assert_true(crypt_prove(&view_of(player)->game->crypt, scratch, &line));
        for (uint32_t i = 0; i < line.length; i++)
            give(player, line.actions[i]);
    }
    scratch_free(scratch);
}

static enum action most_harmful(const struct view *view)
{
    enum action worst = ACTION_UP;

    for (enum action action = 0; action < ACTION_COUNT; action++)
        if (view->prospects[action].damage > view->prospects[worst].damage)
            worst = action;
    return worst;
}

/* Blunders about, keeping off the gate. */
enum action approach_harm(struct player *player)
{
    struct stream dice = stream_for(view_of(player)->standing.turn, PURPOSE_BOT, 0);

    for (uint32_t turn = 0; turn < TURNS_MOST; turn++) {
        const struct view *view = view_of(player);
        const enum action action = (enum action)stream_below(&dice, DIRECTION_COUNT);

        if (view->prospects[most_harmful(view)].damage > 0)
            return most_harmful(view);
        if (game_try(view->game, action).status == STATUS_PLAYING)
            give(player, (enum command)action);
    }
    fail_msg("nothing ever threatened the player");
    return ACTION_UP;
}

static bool is_fighting(const struct view *view)
{
    return tower_fighting(&view->game->tower);
}

/* A fatal move may be asked about. */
static void insist(struct player *player, enum command command)
{
    const uint32_t serial = view_of(player)->last_turn->serial;

    give(player, command);
    if (view_of(player)->last_turn->serial == serial) {
        let_pass(player, 1000);
        give(player, command);
    }
}

void play_to_death(struct player *player)
{
    for (uint32_t turn = 0; view_of(player)->ending == NULL; turn++) {
        assert_true(turn < TURNS_MOST);
        if (view_of(player)->game->setup.mode == MODE_CRYPT) {
            insist(player, (enum command)approach_harm(player));
        } else {
            climb_until(player, is_fighting);
            insist(player, COMMAND_WAIT);
        }
    }
}

void climb_until(struct player *player, bool (*holds)(const struct view *view))
{
    struct bot bot = bot_new(SKILL_EXPERT, 0);

    for (uint32_t turn = 0; view_of(player)->ending == NULL && !holds(view_of(player)); turn++) {
        assert_true(turn < TURNS_MOST);
        give(player, (enum command)bot_choose(&bot, view_of(player)->game));
    }
}

size_t scores_written(struct player *player)
{
    struct score scores[8];

    return last_scores(store_scores(&player->env.store).text, scores, 8);
}

void retire(struct player *player)
{
    open_from_menu(player, "Retire this run");
    press(player, "y");
    let_pass(player, 1000);
}
