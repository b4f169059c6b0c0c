/* The review in a session: where it opens from, its board, trying again, and the statistics. */
#include <string.h>

#include "analysis/goal.h"
#include "app/player.h"
#include "bots/line.h"

#define CRYPT_RUN SOURCE_DIR "/tests/frozen/crypt-1/novice.replay"
#define TOWER_RUN SOURCE_DIR "/tests/frozen/tower-1/novice.replay"

static void it_opens_from_the_ending_a_past_run_and_a_replay_and_goes_back_there(void **state)
{
    struct player *player = *state;

    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        player_sit_on(player, mode, USUAL_SEED);
        play_to_death(player);
        press(player, "c");
        assert_string_equal(panel_name_of(player), "review");
        press(player, "\033");
        assert_non_null(view_of(player)->ending);

        open_from_menu(player, "Past runs");
        press(player, "\rc");
        assert_contains(all_words_of(player), "from mistakes");
        press(player, "\033vc");
        assert_string_equal(panel_name_of(player), "review");
        press(player, "\r");
        assert_int_equal(view_of(player)->replay->kind, REPLAY_HIT);
        press(player, "\033\033");
        assert_string_equal(view_of(player)->replay->title, "Replay by ada");
        press(player, "\033");
        assert_string_equal(panel_name_of(player), "result");
    }
}

static void a_hit_shows_the_move_played_beside_the_one_that_held(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){.review = CRYPT_RUN});
    assert_contains(all_words_of(player), "5 hits, 5 from mistakes. 55 turns over par on 3 floors");
    press(player, "\r");
    assert_int_equal(view_of(player)->standing.turn, 8);
    assert_int_equal(view_of(player)->replay->played.action, ACTION_UP);
    assert_int_equal(view_of(player)->replay->held.action, ACTION_RIGHT);
    assert_contains(view_of(player)->caption, "left and right were blocked");

    press(player, " ");
    let_pass(player, 60000);
    assert_int_equal(view_of(player)->standing.turn, 11 + 6);
    assert_int_equal(view_of(player)->standing.hp, 3);
    press(player, "\t ");
    let_pass(player, 60000);
    assert_int_equal(view_of(player)->standing.turn, 11 + 1);
    assert_int_equal(view_of(player)->standing.hp, 2);

    press(player, "w");
    assert_contains(messages_of(player), "the first hit");
    press(player, "ss\033");
    assert_contains(view_of(player)->panel->rows[view_of(player)->panel->selected].cells[0],
                    "Turn 10");
}

/* Tries the actions from the last to the first, and so tends not to find the review's own line. */
static bool find_line(const struct game *game, struct goal goal, struct line *line)
{
    for (enum action action = ACTION_COUNT; action-- > 0;) {
        struct game after = *game;
        struct events events;
        const enum goal_verdict verdict =
            goal_step(goal, line->length + 1, &after, action, &events);

        line->actions[line->length++] = (uint8_t)action;
        if (verdict == GOAL_MET || (verdict == GOAL_OPEN && find_line(&after, goal, line)))
            return true;
        line->length--;
    }
    return false;
}

static void try_it_hides_the_answer_and_takes_any_line_that_holds(void **state)
{
    struct player *player = *state;
    static const uint32_t turns_to_hold[] = {6, 7, 8, 7, 6, 8};

    player_sit(player, (struct opening){.review = TOWER_RUN});
    press(player, "m");
    assert_int_equal(view_of(player)->standing.turn, 63);
    assert_null(view_of(player)->replay);
    give(player, COMMAND_LEFT);
    assert_int_equal(view_of(player)->challenge->state, CHALLENGE_FAILED);
    give(player, COMMAND_RESTART);
    for (size_t i = 0; i < sizeof turns_to_hold / sizeof *turns_to_hold; i++) {
        struct line line = {0};

        assert_true(
            find_line(view_of(player)->game, (struct goal){GOAL_HOLD, turns_to_hold[i]}, &line));
        for (uint32_t turn = 0; turn < line.length; turn++) {
            assert_int_equal(view_of(player)->challenge->state, CHALLENGE_OPEN);
            give(player, (enum command)line.actions[turn]);
        }
        assert_int_equal(view_of(player)->challenge->state, CHALLENGE_MET);
        give(player, COMMAND_CONTINUE);
    }
    assert_string_equal(panel_name_of(player), "review");
    assert_int_equal(scores_written(player), 0);
}

static void the_par_line_passes_the_floor_unhurt_in_par(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    pass_floors(player, 4);
    play_to_death(player);
    press(player, "c");
    choose(player, "Floor 5");

    const struct standing start = view_of(player)->standing;

    let_pass(player, 600000);
    assert_int_equal(view_of(player)->standing.status, STATUS_LEAVING);
    assert_int_equal(view_of(player)->standing.stage_turn, start.deal.par);
    assert_int_equal(view_of(player)->game->crypt.floor_claws, 0);
}

static void a_long_run_is_shown_in_pages(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){{MODE_CRYPT, .rules = 1, USUAL_SEED}, .has_seed = true});
    pass_floors(player, 101);
    play_to_death(player);
    press(player, "c");
    let_pass(player, 1000);
    assert_contains(all_words_of(player), "Floor 102");
    assert_null(strstr(all_words_of(player), "Floor 100"));
    choose(player, "Earlier");
    assert_contains(all_words_of(player), "Floor 100");
    choose(player, "Later");
    assert_contains(all_words_of(player), "Floor 101");
}

static void the_statistics_show_improvement_and_the_commonest_mistake(void **state)
{
    struct player *player = *state;

    for (uint32_t floors = 0; floors <= 1; floors++) {
        player_sit_on(player, MODE_CRYPT, USUAL_SEED);
        pass_floors(player, floors);
        play_to_death(player);
    }
    open_from_menu(player, "Statistics");
    let_pass(player, 1000);
    assert_contains(all_words_of(player), "your latest 1 with the 1 before");
    assert_contains(all_words_of(player), "Hearts lost a floor|1.50, down from 3.00");
    assert_contains(all_words_of(player), "Turns over par a floor|0.00");
    assert_contains(all_words_of(player), "Commonest mistake|Stepped into a blow");
    assert_int_equal(session_deadline(player->session), NO_DEADLINE);
}

static void in_a_narrow_window_a_room_takes_one_line(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){.review = TOWER_RUN});
    assert_string_equal(view_of(player)->panel->rows[0].cells[0], "Floor 1 · Start");
    session_set_panel_width(player->session, 36);
    assert_string_equal(view_of(player)->panel->rows[0].cells[0], "1 · Start");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(it_opens_from_the_ending_a_past_run_and_a_replay_and_goes_back_there),
        PLAYER_TEST(a_hit_shows_the_move_played_beside_the_one_that_held),
        PLAYER_TEST(try_it_hides_the_answer_and_takes_any_line_that_holds),
        PLAYER_TEST(the_par_line_passes_the_floor_unhurt_in_par),
        PLAYER_TEST(a_long_run_is_shown_in_pages),
        PLAYER_TEST(the_statistics_show_improvement_and_the_commonest_mistake),
        PLAYER_TEST(in_a_narrow_window_a_room_takes_one_line),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
