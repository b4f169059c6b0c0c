/* The config file, the settings screen and rebinding. */
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "app/player.h"

static void assert_config_has(struct player *player, const char *part)
{
    const struct path path = path_in(&player->home, "config");
    char *config = file_read(&path, NULL);

    assert_contains(config, part);
    free(config);
}

static void the_config_reads_as_people_type_it(void **state)
{
    struct player *player = *state;
    const struct settings *settings = &player->preferences.settings;

    player_configure(player, "\xEF\xBB\xBF# mine\r\n Theme = \"Color Blind\" \r\n\r\n"
                             "REDUCED-MOTION=Yes\r\nrepeat guard = false # fast\r\ncolors = off\r\n"
                             "extra_hearts = 1\r\nKey_Dash_Up = Z,\u00A0F5\r\n");
    player_sit(player, (struct opening){0});
    assert_int_equal(player->preferences.problem_count, 0);
    assert_int_equal(settings->theme, THEME_COLOUR_BLIND);
    assert_int_equal(settings->colours, COLOURS_NONE);
    assert_true(settings->reduced_motion && !settings->repeat_guard);
    assert_int_equal(settings->extra_hearts, 1);
    assert_int_equal(keymap_find(&settings->keymap, 'z', SCOPE_TOWER), COMMAND_DASH_UP);
}

static void config_faults_are_shown_with_their_line_and_never_lost(void **state)
{
    struct player *player = *state;

    player_configure(player, "# keep me\nthme = default\nascii = perhaps\nkey_up = shift-upp\n"
                             "what\033[2J\nextra_hearts = -1\nextra_hearts = 0.1\n");
    player_sit(player, (struct opening){0});
    assert_true(view_of(player)->messages->lasting);
    assert_contains(messages_of(player),
                    "Config line 2: no setting is called \"thme\": did you mean theme?");
    assert_contains(messages_of(player), "line 3: ascii cannot be \"perhaps\": use off or on");
    assert_contains(messages_of(player),
                    "line 4: \"shift-upp\" is not a key: did you mean shift-up?");
    assert_int_equal(player->preferences.problem_count, 6);
    open_from_menu(player, "Settings");
    choose(player, "Theme");
    choose(player, "Config faults");
    assert_contains(all_words_of(player), "line 5: write it as name = value");
    assert_config_has(player, "# keep me\nthme = default\nascii = perhaps\n");
    assert_config_has(player, "theme = high-contrast\n");
}

static void every_value_set_on_the_screen_is_remembered(void **state)
{
    struct player *player = *state;

    for (size_t i = 0; i < setting_count; i++) {
        const struct setting_row *row = &setting_table[i];
        const uint8_t count = setting_value_count(row);

        player_configure(player, "");
        for (uint8_t turns = 1; turns <= count; turns++) {
            player_sit(player, (struct opening){0});
            open_from_menu(player, "Settings");
            choose(player, row->label);
            player_sit(player, (struct opening){0});
            assert_int_equal(setting_get(&player->preferences.settings, row),
                             (row->initial + turns) % count);
        }
    }
}

static void a_change_lasts_however_the_file_spells_the_name(void **state)
{
    struct player *player = *state;

    player_configure(player, "colours = 8\ncolors = 256\n");
    player_sit(player, (struct opening){0});
    open_from_menu(player, "Settings");
    choose(player, "Colours");
    assert_config_has(player, "colours = 8\ncolors = 16\n");
}

static void ascii_is_not_for_the_player_to_change_outside_utf8(void **state)
{
    struct player *player = *state;

    setlocale(LC_CTYPE, "C");
    player_configure(player, "ascii = on\n");
    player_sit(player, (struct opening){0});
    open_from_menu(player, "Settings");
    choose(player, "ASCII only");
    assert_contains(all_words_of(player), "The locale is not UTF-8");
    assert_true(player->preferences.settings.ascii);
}

static void an_assist_marks_the_run_only_if_it_is_left_on(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){0});
    open_from_menu(player, "Settings");
    choose(player, "Extra hearts");
    press(player, "a\033");
    assert_string_equal(view_of(player)->tags, "");
    choose(player, "Settings");
    choose(player, "Extra hearts");
    press(player, "\033");
    assert_string_equal(view_of(player)->tags, "Assisted");
    assert_int_equal(view_of(player)->standing.hp, 4);
}

static void a_key_is_rebound_by_pressing_it_on_any_layout(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    open_from_menu(player, "Settings");
    choose(player, "Keys");
    choose(player, "up");
    assert_true(view_of(player)->panel->awaits_key);
    press_key(player, 0x426);
    choose(player, "left");
    press(player, "q");
    assert_contains(all_words_of(player), "That key was taken from: Save and quit");
    choose(player, "left");
    session_enter_text(player->session, "h", player->now);
    assert_contains(view_of(player)->hints[0].keys, "ЦQSD / arrows");
    assert_config_has(player, "key_up = ц w up k 8\n");
    assert_config_has(player, "key_left = q a left 4\n");
    assert_config_has(player, "key_quit = none\n");

    player_sit(player, (struct opening){0});
    press_key(player, 0x446);
    press(player, "hq");
    assert_true(point_equal(view_of(player)->cursor, point_at(12, 8)));
    assert_contains(view_of(player)->hints[0].keys, "ЦQSD / arrows");
    press(player, "?");
    assert_contains(all_words_of(player), "Ц W Up K 8|Move up");
    press(player, "\033");
    open_from_menu(player, "Settings");
    choose(player, "Keys");
    choose(player, "Reset all");
    player_sit(player, (struct opening){0});
    assert_contains(view_of(player)->hints[0].keys, "WASD / arrows");
}

static void no_rebinding_locks_a_player_out(void **state)
{
    struct player *player = *state;

    player_configure(player, "key_menu = none\nkey_choose = none\nkey_up = none\n"
                             "key_quit_now = none\n");
    player_sit(player, (struct opening){0});
    press(player, "\033");
    press_key(player, KEYCODE_UP);
    press(player, "\r");
    assert_true(session_is_over(player->session));
}

static void a_stray_enter_cannot_lock_the_player_out_of_lists(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    open_from_menu(player, "Settings");
    choose(player, "Keys");
    press(player, "\r");
    press_after(player, KEYCODE_ENTER, 30);
    assert_null(view_of(player)->panel->error);
    press(player, "\r");
    assert_contains(view_of(player)->panel->error, "press another key");
    press(player, "z\r");
    assert_contains(all_words_of(player), "Z W Up K 8");
    assert_true(view_of(player)->panel->awaits_key);
}

static void a_key_that_could_never_work_is_refused(void **state)
{
    static const char *const names[] = {"ctrl-c", "ctrl-h", "ctrl-j", "ctrl-l", "ctrl-z"};
    struct player *player = *state;

    player_configure(player, "key_up = z ctrl-c\nkey_quit_now = ctrl-x ctrl-c\n");
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    assert_int_equal(player->preferences.problem_count, 1);
    assert_contains(messages_of(player), "line 1: Ctrl-C always quits");
    open_from_menu(player, "Settings");
    choose(player, "Keys");
    choose(player, "up");
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        session_enter_text(player->session, names[i], player->now);
        assert_contains(all_words_of(player), "remove it: W Up K 8");
        assert_contains(view_of(player)->panel->error, "choose another key");
    }
}

static void default_keys_never_clash_and_every_action_has_a_plain_one(void **state)
{
    struct keymap keymap;

    (void)state;
    keymap_reset(&keymap);
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        const struct binding *binding = &keymap.bindings[command];

        /* The tool is one key and then a direction. */
        assert_int_equal(binding->count == 0,
                         command >= COMMAND_USE_UP && command <= COMMAND_USE_RIGHT);
        for (uint32_t scope = SCOPE_CRYPT; scope <= SCOPE_PANEL; scope *= 2)
            for (uint32_t i = 0; (command_table[command].scopes & scope) && i < binding->count; i++)
                assert_int_equal(keymap_find(&keymap, binding->keys[i], scope), command);
        if (command_is_action(command))
            assert_string_equal(command_table[command].name, action_name((enum action)command));
    }
}

static void the_manual_has_every_command_setting_and_value(void **state)
{
    const struct path source = {SOURCE_DIR};
    const struct path page = path_in(&source, "man/shufflecrypt.6");
    char *manual = file_read(&page, NULL);

    (void)state;
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        struct text row = TEXT_OF_SIZE(128);
        struct keymap keymap;

        keymap_reset(&keymap);
        text_add(&row, ".It Ic %s Ta %s", command_table[command].name,
                 strchr(".?", command_table[command].keys[0]) != NULL ? "\\&" : "");
        keymap_say_keys(&row, &keymap, command);
        assert_contains(manual, row.bytes);
    }
    for (const struct setting_row *row = setting_table; row < setting_table + setting_count;
         row++) {
        struct text item = TEXT_OF_SIZE(128);

        text_add(&item, ".It Ic %s Cm %s", row->name, row->values[row->initial]);
        for (uint8_t value = 0; row->values[value] != NULL; value++)
            if (value != row->initial)
                text_add(&item, " | %s", row->values[value]);
        assert_contains(manual, item.bytes);
    }
    free(manual);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_config_reads_as_people_type_it),
        PLAYER_TEST(config_faults_are_shown_with_their_line_and_never_lost),
        PLAYER_TEST(every_value_set_on_the_screen_is_remembered),
        PLAYER_TEST(a_change_lasts_however_the_file_spells_the_name),
        PLAYER_TEST(ascii_is_not_for_the_player_to_change_outside_utf8),
        PLAYER_TEST(an_assist_marks_the_run_only_if_it_is_left_on),
        PLAYER_TEST(a_key_is_rebound_by_pressing_it_on_any_layout),
        PLAYER_TEST(no_rebinding_locks_a_player_out),
        PLAYER_TEST(a_stray_enter_cannot_lock_the_player_out_of_lists),
        PLAYER_TEST(a_key_that_could_never_work_is_refused),
        PLAYER_TEST(default_keys_never_clash_and_every_action_has_a_plain_one),
        PLAYER_TEST(the_manual_has_every_command_setting_and_value),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
