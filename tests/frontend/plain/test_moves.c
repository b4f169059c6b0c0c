/* What plain mode says of each open action, in scenes that a session would take long to reach. */
#include "engine/tower/arena.h"
#include "frontend/plain/narrator.h"
#include "support/crypt_scene.h"
#include "support/test.h"

static const char *notes_in(struct game game, enum action action)
{
    static struct output out;
    struct view view = {.game = &game};

    out = (struct output){0};
    view.prospects[action].legal = true;
    moves_list(&out, &view);
    return out.bytes;
}

static const char *notes_on(const struct tower *tower, enum action action)
{
    return notes_in((struct game){.setup.mode = MODE_TOWER, .tower = *tower}, action);
}

static void a_move_that_undoes_a_mark_is_not_warned_of_it(void **state)
{
    struct tower tower = scene(".@n#z\n");

    (void)state;
    play(&tower, ".");
    assert_string_equal(notes_on(&tower, ACTION_LEFT), "Open: left (laser in 2).\n");
    assert_string_equal(notes_on(&tower, ACTION_RIGHT), "Open: right (kills 1 Sniper).\n");
}

static void a_wait_is_said_to_cost_its_gold(void **state)
{
    struct game game = deep_crypt_scene("@....W\n");

    (void)state;
    game.crypt.gold = 5;
    assert_string_equal(notes_in(game, ACTION_WAIT), "Open: wait (costs 3 gold).\n");
}

static void a_hit_that_splits_an_enemy_says_so(void **state)
{
    const struct tower tower = arena("...\n"
                                     "@o.\n"
                                     "...\n");

    (void)state;
    assert_contains(notes_on(&tower, ACTION_RIGHT), "splits it");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_that_undoes_a_mark_is_not_warned_of_it),
        cmocka_unit_test(a_wait_is_said_to_cost_its_gold),
        cmocka_unit_test(a_hit_that_splits_an_enemy_says_so),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
