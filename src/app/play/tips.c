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

void tips_begin(struct session *session)
{
    if (session_game(session)->setup.mode != MODE_TOWER)
        return;
    for (uint32_t lesson = 0; lesson < LESSONS_MAX; lesson++)
        if (profile_get(&session->profile, name_of(lesson).text) > 0)
            session->taught |= UINT32_C(1) << lesson;
}

static void teach_crypt(struct session *session)
{
    const struct events *events = &session->last_turn.events;

    if (events->count > 0 && events->list[events->count - 1].kind == EVENT_PLAYER_HURT &&
        profile_raise(&session->profile, "tip.claw", 1))
        messages_warn(session, TONE_STRONG, "Let a wraith step next to you, then strike");
}

static void teach_tower(struct session *session)
{
    const struct tower_keys keys = {
        .dash = controls_key(session, COMMAND_DASH),
        .charge = controls_key(session, COMMAND_CHARGE),
        .slam = controls_key(session, COMMAND_SLAM),
        .wait = controls_key(session, COMMAND_WAIT),
        .take = controls_key(session, COMMAND_TAKE),
        .look = controls_key(session, COMMAND_LOOK),
        .travel = controls_key(session, COMMAND_TRAVEL),
    };
    const uint32_t known = session->taught;
    struct text text = TEXT_OF_SIZE(MESSAGE_BYTES);

    if (!tower_add_lesson(&text, &session_game(session)->tower, &keys, &session->taught))
        return;
    messages_warn(session, TONE_STRONG, "%s", text.bytes);
    for (uint32_t lesson = 0; lesson < LESSONS_MAX; lesson++)
        if (((session->taught & ~known) >> lesson & 1U) != 0)
            profile_raise(&session->profile, name_of(lesson).text, 1);
}

void tips_give(struct session *session)
{
    if (!session->settings->tips)
        return;
    if (session_scope(session) == SCOPE_CRYPT)
        teach_crypt(session);
    else if (session_scope(session) == SCOPE_TOWER)
        teach_tower(session);
}
