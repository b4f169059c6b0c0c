/* A recording is drawn at any step with no session and no terminal. */
#include <string.h>

#include "app/player.h"
#include "frontend/frontend.h"
#include "render/draw.h"
#include "view/playback.h"

enum {
    WIDTH = 80,
    HEIGHT = 24,
    STEPS = 40,
};

static void draw(struct canvas *canvas, const struct view *view, int64_t now)
{
    assert_true(canvas_resize(canvas, WIDTH, HEIGHT));
    draw_view(canvas, view, (struct display){.tier = TIER_256}, now);
}

static void draw_step(struct canvas *canvas, const struct recording *recording, uint32_t step)
{
    static struct view_buffer buffer;
    struct settings settings;
    struct ui ui = {.settings = &settings, .medium = fullscreen_medium};
    struct playback playback = {.timeline.recording = recording, .title = "Replay by sim"};

    settings_reset(&settings);
    playback_seek(&playback, &ui, step);
    draw(canvas, playback_view(&playback, &ui, &buffer), ui.now);
}

static bool look_alike(const struct canvas *a, const struct canvas *b)
{
    return memcmp(a->cells, b->cells, sizeof *a->cells * WIDTH * HEIGHT) == 0;
}

/* The session steps past the step and back, so that it too has nothing to say or animate. */
static void compare_with_a_session(struct player *player, const char *name)
{
    struct text path = TEXT_OF_SIZE(4096);
    struct canvas alone = {0}, watched = {0};

    text_add(&path, "%s/tests/frozen/%s", SOURCE_DIR, name);

    struct recording *recording = recording_load(path.bytes, TRUST_DEALS, &(struct fault){0});

    assert_non_null(recording);
    player_sit(player, (struct opening){.replay = path.bytes});
    for (uint32_t step = 0; step < STEPS; step++) {
        give(player, COMMAND_RIGHT);
        give(player, COMMAND_LEFT);
        draw(&watched, view_of(player), player->now);
        draw_step(&alone, recording, step);
        assert_true(look_alike(&alone, &watched));
        draw_step(&alone, recording, step + 1);
        assert_false(look_alike(&alone, &watched));
        give(player, COMMAND_RIGHT);
    }
    canvas_free(&alone);
    canvas_free(&watched);
    recording_free(recording);
}

static void a_step_drawn_alone_is_what_a_session_shows(void **state)
{
    compare_with_a_session(*state, "crypt-1/expert.replay");
    compare_with_a_session(*state, "tower-1/expert.replay");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_step_drawn_alone_is_what_a_session_shows),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
