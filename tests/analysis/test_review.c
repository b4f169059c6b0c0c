/* The review of small scenes: where it traces a hit to, what it calls the mistake, and why. */
#include <string.h>

#include "analysis/review.h"
#include "bots/bot.h"
#include "engine/tower/arena.h"
#include "support/crypt_scene.h"
#include "support/test.h"

static struct history *history;
static struct review *review;

static int forget(void **state)
{
    (void)state;
    review_free(review);
    history_free(history);
    review = NULL;
    history = NULL;
    return 0;
}

static void begin(const struct game *game)
{
    forget(NULL);
    history = history_new(game);
    history_add_stage(history, game);
}

static void add(struct game *game, enum action action)
{
    assert_true(history_reserve(history));
    assert_int_equal(game_step(game, action, NULL), REFUSAL_NONE);
    history_add_step(history, action, game);
}

/* The letters are those of the tower's scenes, in the order of enum action. */
static void review_of(struct game game, const char *actions)
{
    static const char letters[] = "udlrUDLRcs.t";

    begin(&game);
    for (; *actions != '\0'; actions++)
        add(&game, (enum action)(strchr(letters, *actions) - letters));
    review = review_new(history);
    review_finish(review);
}

static struct game tower_scene(const char *picture)
{
    return (struct game){.setup = {MODE_TOWER, .rules = 1}, .tower = scene(picture)};
}

static const char *report_of(uint32_t hit)
{
    static char bytes[1024];
    struct text text = text_in(bytes, sizeof bytes);

    assert_true(hit < review->hit_count);
    hit_report(&text, history, &review->hits[hit]);
    return bytes;
}

static void closing_the_gap_gives_away_the_first_blow(void **state)
{
    (void)state;
    review_of(crypt_scene(">.@.W\n"), "r");
    assert_int_equal(review->hits[0].kind, HIT_STEPPED_IN);
    assert_string_equal(report_of(0),
                        "Floor 1, turn 0: lost 1 HP\n"
                        "  Going right put you beside a wraith, so it got the first blow.\n"
                        "  Going left reaches the gate unhurt in 2. The line: left ×2.");
}

static void a_dead_end_is_traced_to_the_step_into_it(void **state)
{
    (void)state;
    review_of(crypt_scene("#>###\n"
                          ".@.W.\n"),
              "lr");
    assert_int_equal(review->hits[0].kind, HIT_DEAD_END);
    assert_contains(report_of(0), "turn 1: lost 1 HP, traced to turn 0");
    assert_contains(report_of(0),
                    "Going left led to a dead end: 1 turn later, up, down and left were blocked, "
                    "and any other move gave a wraith the first blow.");
    assert_ptr_equal(review_way_out(review), &review->hits[0]);
}

static void no_line_is_made_up(void **state)
{
    (void)state;
    review_of(crypt_scene("@.W\n"), "r");
    assert_int_equal(review->hits[0].kind, HIT_UNAVOIDABLE);
    assert_contains(report_of(0), "This hit by a wraith could no longer be avoided");
    assert_null(review_way_out(review));
}

static void it_looks_back_twenty_turns_and_no_further(void **state)
{
    (void)state;
    review_of(crypt_scene("####################>###\n"
                          "....................@.W.\n"),
              "llllllllllllllllllllr");
    assert_int_equal(review->hits[0].step, 20);
    assert_int_equal(review->hits[0].fork, 0);
    assert_true(hit_is_mistake(&review->hits[0]));

    review_of(crypt_scene("#####################>##\n"
                          ".....................@.W\n"),
              "lllllllllllllllllllllr");
    assert_int_equal(review->hits[0].kind, HIT_UNAVOIDABLE);
}

static void staying_on_a_mark_is_named(void **state)
{
    (void)state;
    review_of(tower_scene("......\n"
                          "@....b\n"
                          "......\n"),
              "..");
    assert_int_equal(review->hits[0].kind, HIT_STOOD);
    assert_contains(report_of(0), "Waiting kept you on a tile marked by a Bull.");
}

/* Plays a bot on the first floor of a seed, which has wraiths far enough away to wander. */
static void play_floor(uint32_t seed, struct scratch *scratch)
{
    struct game game;
    struct bot bot = bot_new(SKILL_CAREFUL, seed);

    assert_true(game_start(&game, &(struct setup){MODE_CRYPT, .rules = 1, seed}, scratch));
    begin(&game);
    while (game_standing(&game).status == STATUS_PLAYING && history_length(history) < 100)
        add(&game, bot_choose(&bot, &game));
    review = review_new(history);
}

static bool can_stay_unhurt(const struct game *game, enum action action, uint32_t turns)
{
    struct game after = *game;

    if (game_step(&after, action, NULL) != REFUSAL_NONE ||
        after.crypt.floor_claws > game->crypt.floor_claws)
        return false;
    if (turns == 1 || after.crypt.status == STATUS_LEAVING)
        return true;
    for (enum action next = ACTION_UP; next <= ACTION_RIGHT; next++) {
        if (can_stay_unhurt(&after, next, turns - 1))
            return true;
    }
    return false;
}

static void a_hidden_roll_is_blamed_just_when_another_would_have_saved_the_move(void **state)
{
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    uint32_t rolls = 0;

    (void)state;
    for (uint32_t seed = 0; seed < sample_size(300, 3000); seed++) {
        play_floor(seed, scratch);
        review_finish(review);
        for (uint32_t i = 0; i < review->hit_count; i++) {
            const struct hit *hit = &review->hits[i];
            bool saved = false;
            struct game game;

            for (uint32_t way = 0; hit_has_line(hit) && way < 16; way++) {
                history_seek(history, hit->fork, &game, NULL);
                review_class_of(&game)->reroll(&game, way);
                saved |= can_stay_unhurt(&game, hit->played, hit_turns_to_hold(hit));
            }
            assert_int_equal(hit->kind == HIT_ROLL, saved);
            if (saved)
                assert_contains(report_of(i), "was no mistake: a roll that you could not see");
            rolls += saved;
        }
    }
    assert_true(rolls > 0);
    scratch_free(scratch);
}

static void working_in_slices_changes_nothing_and_shows_progress(void **state)
{
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);

    (void)state;
    for (uint32_t seed = 0; seed < 40; seed++) {
        play_floor(seed, scratch);

        struct review *whole = review_new(history);

        review_finish(whole);
        for (uint32_t percent = 0; !review_work(review, 1); percent = review_percent(review))
            assert_in_range(review_percent(review), percent, 99);
        assert_int_equal(review->hit_count, whole->hit_count);
        for (uint32_t i = 0; i < whole->hit_count; i++) {
            assert_int_equal(review->hits[i].fork, whole->hits[i].fork);
            assert_int_equal(review->hits[i].kind, whole->hits[i].kind);
        }
        review_free(whole);
    }
    scratch_free(scratch);
}

static void being_dragged_is_not_called_a_step(void **state)
{
    (void)state;
    review_of((struct game){.setup = {MODE_TOWER, .rules = 2}, .tower = arena("@..g#z\n.#####\n")},
              "..");
    assert_int_equal(review->hits[0].kind, HIT_STOOD);
    assert_contains(report_of(0), "Waiting kept you on a tile marked by an Angler.");
}

static void breaking_bones_is_not_called_a_step(void **state)
{
    (void)state;
    review_of(deep_crypt_scene("#%###\n"
                               ">@W..\n"),
              "u");
    assert_contains(report_of(0), "Breaking through upward kept you within reach of a wraith.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(closing_the_gap_gives_away_the_first_blow),
        cmocka_unit_test(a_dead_end_is_traced_to_the_step_into_it),
        cmocka_unit_test(no_line_is_made_up),
        cmocka_unit_test(it_looks_back_twenty_turns_and_no_further),
        cmocka_unit_test(staying_on_a_mark_is_named),
        cmocka_unit_test(a_hidden_roll_is_blamed_just_when_another_would_have_saved_the_move),
        cmocka_unit_test(working_in_slices_changes_nothing_and_shows_progress),
        cmocka_unit_test(being_dragged_is_not_called_a_step),
        cmocka_unit_test(breaking_bones_is_not_called_a_step),
    };

    return cmocka_run_group_tests(tests, NULL, forget);
}
