/* What plain mode says of each open action, in scenes that a session would take long to reach. */
#include "engine/tower/scene.h"
#include "frontend/plain/narrator.h"
#include "support/test.h"

static const char *notes_on(const struct tower *tower, enum action action)
{
    static struct output out;
    const struct game game = {.setup.mode = MODE_TOWER, .tower = *tower};
    struct view view = {.game = &game};

    out = (struct output){0};
    view.prospects[action].legal = true;
    moves_list(&out, &view);
    return out.bytes;
}

static void a_move_that_undoes_a_mark_is_not_warned_of_it(void **state)
{
    struct tower tower = scene(".@n#z\n");

    (void)state;
    play(&tower, ".");
    assert_string_equal(notes_on(&tower, ACTION_LEFT), "Open: left (laser in 2).\n");
    assert_string_equal(notes_on(&tower, ACTION_RIGHT), "Open: right (kills 1 Sniper).\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_that_undoes_a_mark_is_not_warned_of_it),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
