/* The menu and the screens that it leads to. */
#include <string.h>

#include "app/player.h"

static const char *selected_label(struct player *player)
{
    const struct panel *panel = view_of(player)->panel;

    return panel->rows[panel->selected].cells[0];
}

static void the_selection_wraps_by_key_and_stops_by_wheel_and_page(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    press(player, "\033w");
    assert_string_equal(selected_label(player), "Quit");
    session_scroll(player->session, 1, player->now);
    press_key(player, KEYCODE_PAGE_DOWN);
    assert_string_equal(selected_label(player), "Quit");
    press(player, "s\r");
    assert_null(view_of(player)->panel);
    assert_int_equal(view_of(player)->standing.turn, 0);
}

static void text_scrolls_as_far_as_the_front_end_allows(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_TOWER, USUAL_SEED);
    press(player, "?");
    session_fit_panel(player->session, 12, 10);
    press(player, "wss");
    assert_int_equal(view_of(player)->panel->scroll, 2);
    press_key(player, KEYCODE_PAGE_DOWN);
    press_key(player, KEYCODE_PAGE_DOWN);
    assert_int_equal(view_of(player)->panel->scroll, 12);
    press(player, "?");
    assert_null(view_of(player)->panel);
}

static void a_seed_can_be_typed_corrected_and_pasted(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){0});
    open_from_menu(player, "Enter a seed");
    press(player, "qx\r");
    assert_contains(all_words_of(player), "That is not a seed");
    press_key(player, KEYCODE_CONTROL_U);
    press_key(player, 0x446);
    press(player, "\177#2b");
    for (const char *pasted = "e569 \n"; *pasted != '\0'; pasted++)
        session_paste(player->session, (keycode)*pasted, player->now);
    press(player, "\rt");
    assert_string_equal(view_of(player)->seed, "2BE569");
    assert_int_equal(view_of(player)->game->setup.mode, MODE_TOWER);
}

static void a_pasted_line_to_share_brings_its_mode(void **state)
{
    static const char line[] = "Floor 2, 31 gold, 214 turns, killed by a Bull: ssh -t "
                               "play@example.org -- --mode tower --seed 2BE569\n";
    struct player *player = *state;

    player_sit(player, (struct opening){0});
    open_from_menu(player, "Enter a seed");
    for (const char *pasted = line; *pasted != '\0'; pasted++)
        session_paste(player->session, (keycode)*pasted, player->now);
    press(player, "\r");
    assert_null(view_of(player)->panel);
    assert_string_equal(view_of(player)->seed, "2BE569");
    assert_int_equal(view_of(player)->game->setup.mode, MODE_TOWER);
}

static void a_field_has_a_limit(void **state)
{
    struct player *player = *state;
    char endless[600] = {0};

    memset(endless, 'f', sizeof endless - 1);
    player_sit(player, (struct opening){0});
    open_from_menu(player, "Enter a seed");
    press(player, endless);
    assert_int_equal(strlen(view_of(player)->panel->field), 512);
    assert_contains(all_words_of(player), "too long");
    session_enter_text(player->session, endless, player->now);
    assert_contains(all_words_of(player), "too long");
}

static void a_score_leads_to_its_replay_and_its_seed(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    pass_floors(player, 1);
    play_to_death(player);
    press(player, "r");
    open_from_menu(player, "Scores");
    assert_contains(all_words_of(player), "Crypt · chosen seeds|1|floor 2, ");
    press(player, "\r");
    assert_contains(all_words_of(player), "No run is on this board yet");
    press(player, "d");
    choose(player, "2BE569");
    assert_contains(all_words_of(player), "1 in par");
    choose(player, "Watch the replay");
    assert_null(view_of(player)->panel);
    assert_string_equal(view_of(player)->run, "Run 1");
    press(player, "?");
    assert_contains(all_words_of(player), "Space|Play or pause");
    press(player, "\033\033");
    choose(player, "Play this seed");
    assert_null(view_of(player)->panel);
    assert_string_equal(view_of(player)->run, "Run 3");
    assert_string_equal(view_of(player)->seed, "2BE569");
}

static void a_deleted_recording_keeps_its_score(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    play_to_death(player);
    press(player, "r");
    open_from_menu(player, "Past runs");
    choose(player, "2BE569");
    choose(player, "Delete the recording");
    press(player, "y");
    choose(player, "2BE569");
    assert_contains(all_words_of(player), "Its recording has been deleted");
    assert_int_equal(view_of(player)->panel->row_count, 1);
    choose(player, "Play this seed");
    assert_string_equal(view_of(player)->seed, "2BE569");
}

static void statistics_add_up_the_runs(void **state)
{
    struct player *player = *state;

    for (uint32_t floors = 0; floors < 3; floors++) {
        player_sit_on(player, MODE_CRYPT, USUAL_SEED);
        pass_floors(player, floors);
        play_to_death(player);
    }
    player_sit_on(player, MODE_TOWER, USUAL_SEED);
    play_to_death(player);
    open_from_menu(player, "Statistics");
    assert_contains(all_words_of(player), "Crypt\nRuns ended|3\n");
    assert_contains(all_words_of(player), "Deepest floor|3\n");
    assert_contains(all_words_of(player), "in par|3\n");
    assert_contains(all_words_of(player), "Wins|0 (0%)\n");
    assert_contains(all_words_of(player), "Deaths in the tower\n1 ");
}

static void kits_and_the_codex_are_locked_until_earned_or_set(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){{MODE_TOWER, .kit = KIT_RUNNER}, .fresh = true});
    assert_contains(player->problem, "the Runner is locked");
    player_sit(player, (struct opening){0});
    open_from_menu(player, "Codex");
    choose(player, "Enemies");
    assert_null(strstr(all_words_of(player), "Bull|"));
    press(player, "\033");
    choose(player, "Kits");
    assert_contains(all_words_of(player), "To unlock: ");
    press(player, "\033");
    choose(player, "Ladder");
    assert_contains(all_words_of(player), "To unlock: win on rung 4.");

    player_configure(player, "unlock_all = on\n");
    player_sit(player, (struct opening){0});
    open_from_menu(player, "New run in the tower");
    press(player, "a");
    choose(player, "Runner");
    assert_int_equal(view_of(player)->game->setup.kit, KIT_RUNNER);
    assert_int_equal(view_of(player)->game->setup.rung, 5);
    open_from_menu(player, "Codex");
    choose(player, "Relics");
    assert_int_equal(view_of(player)->panel->row_count,
                     tower_rules_numbered(TOWER_LATEST_RULES)->relic_count);
    press(player, "\033\033\033");
    open_from_menu(player, "Retire this run");
    press(player, "y");
    player_leave(player);
    assert_contains(player->parting, " --kit runner --rung 5 --rules 2\n");
}

static void assert_view_is_whole(const struct view *view)
{
    const struct panel *panel = view->panel;

    assert_true(view->game != NULL || panel != NULL);
    for (uint32_t i = 0; i < HINT_LENGTHS; i++)
        assert_true(view->game == NULL || strchr(view->hints[i].keys, '{') == NULL);
    if (panel != NULL && panel->selected != NO_ROW)
        assert_int_equal(panel->rows[panel->selected].kind, ROW_CHOICE);
}

/* Mostly for the sanitizers, which see any screen that outlives what it points to. */
static void random_input_always_leaves_something_on_display(void **state)
{
    static const char keys[] = "wasdwasdssss\r\r\r\r\033\033fe .xpbgoiurtmvnyc?+-1";
    struct player *player = *state;
    struct stream dice = stream_for(1, PURPOSE_BOT, 0);

    for (uint32_t input = 0; input < sample_size(5000, 100000); input++) {
        if (input % 500 == 0 || session_is_over(player->session)) {
            player_configure(player, input % 1000 == 0 ? "gentle=on\nunlock_all=on" : "");
            player_sit_on(player, (enum mode)stream_below(&dice, MODE_COUNT), input);
        }
        assert_view_is_whole(view_of(player));

        const uint32_t draw = stream_below(&dice, 1000);

        if (draw < 30)
            give(player, (enum command)stream_below(&dice, COMMAND_COUNT));
        else if (draw < 60)
            session_click(player->session,
                          (struct click){draw % 2 ? CLICK_ROW : CLICK_TILE, .row = draw % 16,
                                         .tile = point_at((int32_t)draw - 31, (int32_t)draw % 21)},
                          player->now);
        else
            press_after(player, (keycode)keys[draw % (sizeof keys - 1)], draw / 2);
    }
}

static void the_codex_gives_rules_and_says_how_to_unlock_the_rest(void **state)
{
    static const char *const chapters[][2] = {
        {"Upgrades", "Stacks"},
        {"Terrain", "Urn|"},
        {"Terrain", "The clock|When the turn count runs out"},
        {"Kits", "To unlock: Dash, kill and dash again"},
        {"Ladder", "To unlock: win on rung 4."},
    };
    struct player *player = *state;

    player_sit_on(player, MODE_TOWER, 1);
    assert_non_null(view_of(player)->caption);
    open_from_menu(player, "Codex");
    assert_null(view_of(player)->caption);
    for (size_t i = 0; i < sizeof chapters / sizeof chapters[0]; i++) {
        choose(player, chapters[i][0]);
        assert_contains(all_words_of(player), chapters[i][1]);
        press(player, "\033");
    }
}

static void a_guest_is_promised_no_resuming_and_no_rank(void **state)
{
    struct player *player = *state;

    player->env.guest = true;
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    press(player, "\033y");
    assert_contains(all_words_of(player), "is not ranked");
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    give(player, COMMAND_QUIT);
    assert_contains(all_words_of(player), "cannot be resumed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_selection_wraps_by_key_and_stops_by_wheel_and_page),
        PLAYER_TEST(text_scrolls_as_far_as_the_front_end_allows),
        PLAYER_TEST(a_seed_can_be_typed_corrected_and_pasted),
        PLAYER_TEST(a_pasted_line_to_share_brings_its_mode),
        PLAYER_TEST(a_field_has_a_limit),
        PLAYER_TEST(the_codex_gives_rules_and_says_how_to_unlock_the_rest),
        PLAYER_TEST(a_score_leads_to_its_replay_and_its_seed),
        PLAYER_TEST(a_deleted_recording_keeps_its_score),
        PLAYER_TEST(statistics_add_up_the_runs),
        PLAYER_TEST(kits_and_the_codex_are_locked_until_earned_or_set),
        PLAYER_TEST(random_input_always_leaves_something_on_display),
        PLAYER_TEST(a_guest_is_promised_no_resuming_and_no_rank),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
