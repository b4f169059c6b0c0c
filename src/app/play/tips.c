#include "app/play/tips.h"

#include <inttypes.h>

#include "app/state.h"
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

void tips_begin(struct sitting *sitting)
{
    if (sitting_game(sitting)->setup.mode != MODE_TOWER)
        return;
    for (uint32_t lesson = 0; lesson < LESSONS_MAX; lesson++)
        if (profile_get(&sitting->profile, name_of(lesson).text) > 0)
            sitting->taught |= UINT32_C(1) << lesson;
}

static void teach_crypt(struct sitting *sitting)
{
    const struct events *events = &sitting->last_turn.events;

    if (events->count > 0 && events->list[events->count - 1].kind == EVENT_PLAYER_HURT &&
        profile_raise(&sitting->profile, "tip.claw", 1))
        messages_warn(sitting, TONE_STRONG, "Let a wraith step next to you, then strike");
}

static void teach_tower(struct sitting *sitting)
{
    const struct tower_keys keys = {
        .dash = controls_key(sitting, COMMAND_DASH),
        .charge = controls_key(sitting, COMMAND_CHARGE),
        .slam = controls_key(sitting, COMMAND_SLAM),
        .wait = controls_key(sitting, COMMAND_WAIT),
        .take = controls_key(sitting, COMMAND_TAKE),
        .look = controls_key(sitting, COMMAND_LOOK),
        .travel = controls_key(sitting, COMMAND_TRAVEL),
    };
    const uint32_t known = sitting->taught;
    struct text text = TEXT_OF_SIZE(MESSAGE_BYTES);

    if (!tower_add_lesson(&text, &sitting_game(sitting)->tower, &keys, &sitting->taught))
        return;
    messages_warn(sitting, TONE_STRONG, "%s", text.bytes);
    for (uint32_t lesson = 0; lesson < LESSONS_MAX; lesson++)
        if (((sitting->taught & ~known) >> lesson & 1U) != 0)
            profile_raise(&sitting->profile, name_of(lesson).text, 1);
}

void tips_give(struct sitting *sitting)
{
    if (!sitting->settings->tips)
        return;
    if (sitting_scope(sitting) == SCOPE_CRYPT)
        teach_crypt(sitting);
    else if (sitting_scope(sitting) == SCOPE_TOWER)
        teach_tower(sitting);
}
