#include "app/runs/tips.h"

#include <inttypes.h>

#include "present/tower/lessons.h"

enum {
    LESSONS_MAX = 32,
};

struct lesson_name {
    char text[sizeof "tip.tower.4294967295"];
};

static struct lesson_name name_of(uint32_t lesson)
{
    struct lesson_name name = {0};
    struct text text = text_in(name.text, sizeof name.text);

    text_add(&text, "tip.tower.%" PRIu32, lesson);
    return name;
}

void tips_begin(struct progress *progress, const struct game *game)
{
    if (game->setup.mode != MODE_TOWER)
        return;
    for (uint32_t lesson = 0; lesson < LESSONS_MAX; lesson++)
        if (profile_get(&progress->profile, name_of(lesson).text) > 0)
            progress->taught |= UINT32_C(1) << lesson;
}

static void teach_crypt(struct progress *progress, struct ui *ui)
{
    const struct events *events = &ui->last_turn.events;

    if (events->count > 0 && events->list[events->count - 1].kind == EVENT_PLAYER_HURT &&
        profile_raise(&progress->profile, "tip.claw", 1))
        ui_warn(ui, TONE_STRONG, "Let a wraith step next to you, then strike");
}

static void teach_tower(struct progress *progress, struct ui *ui, const struct game *game)
{
    const struct tower_keys keys = {
        .dash = ui_key(ui, COMMAND_DASH),
        .charge = ui_key(ui, COMMAND_CHARGE),
        .slam = ui_key(ui, COMMAND_SLAM),
        .wait = ui_key(ui, COMMAND_WAIT),
        .take = ui_key(ui, COMMAND_TAKE),
        .look = ui_key(ui, COMMAND_LOOK),
        .travel = ui_key(ui, COMMAND_TRAVEL),
    };
    const uint32_t known = progress->taught;
    struct text text = TEXT_OF_SIZE(MESSAGE_BYTES);

    if (!tower_add_lesson(&text, &game->tower, &keys, &progress->taught))
        return;
    ui_warn(ui, TONE_STRONG, "%s", text.bytes);
    for (uint32_t lesson = 0; lesson < LESSONS_MAX; lesson++)
        if (((progress->taught & ~known) >> lesson & 1U) != 0)
            profile_raise(&progress->profile, name_of(lesson).text, 1);
}

void tips_give(struct progress *progress, struct ui *ui, const struct game *game)
{
    if (!ui->settings->tips)
        return;
    if (game->setup.mode == MODE_CRYPT)
        teach_crypt(progress, ui);
    else if (game->setup.mode == MODE_TOWER)
        teach_tower(progress, ui, game);
}
