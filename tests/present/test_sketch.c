/* The map of --dump, plain mode and the simulator has the letters of the screen. */
#include <string.h>

#include "bots/bot.h"
#include "present/presenter.h"
#include "render/stage.h"
#include "support/test.h"

/* Marks cover bare ground and spikes, and a stunned enemy shows z. */
static void compare_row(int32_t y, bool seen[128])
{
    const struct sketch sketch = sketch_of_game(&stage.game);
    const char *const row = sketch.rows[y];

    for (int32_t x = 0; x < GRID_WIDTH; x++) {
        if (strchr("#.^", row[x]) != NULL || strchr("zZ", stage_tile(x, y)[0]) != NULL)
            continue;
        assert_int_equal(row[x], stage_tile(x, y)[0]);
        seen[(size_t)row[x]] = true;
    }
}

static void climb_and_compare(uint32_t seed, bool seen[128])
{
    struct bot bot = bot_new(SKILL_CAREFUL, 0);

    stage_set(stage_run(MODE_TOWER, seed));
    stage.settings.tiles = TILES_2X1;
    stage.settings.ascii = true;
    stage.now = LONG_AFTER;
    for (uint32_t turn = 0; stage.view.standing.status == STATUS_PLAYING && turn < 2000; turn++) {
        stage_draw(80, 40);
        for (int32_t y = 0; y < GRID_HEIGHT; y++)
            compare_row(y, seen);
        stage_play(bot_choose(&bot, &stage.game));
    }
}

static bool has_seen_all(const bool seen[128], const char *letters)
{
    while (*letters != '\0' && seen[(size_t)*letters])
        letters++;
    return *letters == '\0';
}

static void the_tower_has_the_letters_of_the_screen_and_a_legend_for_each(void **state)
{
    struct text legend = TEXT_OF_SIZE(512);
    bool seen[128] = {false};

    (void)state;
    for (uint32_t seed = 1; !has_seen_all(seen, "@wbsn&*>H<C!/\"~u"); seed++) {
        assert_true(seed <= 20);
        climb_and_compare(seed, seen);
    }
    text_add(&legend, ", ");
    sketch_legend(&legend, &stage.game);
    for (size_t letter = '!'; letter <= '~'; letter++)
        if (seen[letter] && strchr("WBSN", (int)letter) == NULL)
            assert_contains(legend.bytes, ((const char[]){',', ' ', (char)letter, ' ', '\0'}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tower_has_the_letters_of_the_screen_and_a_legend_for_each),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
