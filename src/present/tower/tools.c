/* The tools in words. */
#include "present/tower/words.h"

#include <inttypes.h>

void tower_add_tool_status(struct text *text, const struct tower *tower)
{
    text_add(text, "%s", tower_rules_of(tower)->tools[tower->tool].name);
    if (tower->tool_wait == 0)
        text_add(text, " ready");
    else if (point_inside_border(tower->spear))
        text_add(text, " thrown");
    else
        text_add(text, ": %d kill%s", tower->tool_wait, words_plural(tower->tool_wait));
}

/* What a turn's events do to one enemy, whoever deals the blows. */
static void add_fate(struct text *text, const struct events *events, const struct enemy *enemy,
                     uint32_t id)
{
    uint32_t lost = 0;
    bool moved = false, died = false;

    for (const struct event *event = events->list; event < events->list + events->count; event++) {
        if (event->id != id || event->subject != enemy_subject(enemy))
            continue;
        lost += event->kind == EVENT_ENEMY_HURT ? event->amount : 0;
        moved |= event->kind == EVENT_PUSH;
        died |= event->kind == EVENT_ENEMY_DIED;
    }
    if (lost == 0 && !moved && !died)
        return;
    text_add(text_next_item(text, ", "), "%s", tower_subject_name(enemy_subject(enemy)));
    if (lost > 0 && !died)
        text_add(text, " takes %" PRIu32, lost);
    else
        text_add(text, died ? " dies" : " moves");
}

static void add_outcome(struct text *text, const struct tower *tower, const struct events *events)
{
    uint32_t damage = 0;

    for (uint32_t id = 0; id < tower->enemy_slots; id++)
        add_fate(text, events, &tower->enemies[id], id);
    for (const struct event *event = events->list; event < events->list + events->count; event++) {
        damage += event->kind == EVENT_PLAYER_HURT ? event->amount : 0;
        if (event->kind == EVENT_CARRIED)
            text_add(text_next_item(text, ", "), "you move %d",
                     point_distance(event->from, event->to));
    }
    if (damage > 0)
        text_add(text_next_item(text, ", "), "you take %" PRIu32, damage);
}

void tower_describe_aim(struct text *text, const struct tower *tower)
{
    static const char *const ways[DIRECTION_COUNT] = {"Up", "Down", "Left", "Right"};

    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        struct text outcome = TEXT_OF_SIZE(160);
        struct tower after = *tower;
        struct events events;

        events.count = 0;
        if (tower_step(&after, action_use(way), &events) != REFUSAL_NONE)
            continue;
        add_outcome(&outcome, tower, &events);
        if (outcome.length > 0)
            text_add(text_next_item(text, " "), "%s: %s.", ways[way], outcome.bytes);
    }
    if (text->length == 0)
        text_add(text, "The urn will burst after your next action.");
}

enum news tower_add_tool_event(struct text *text, const struct tower *tower,
                               const struct event *event)
{
    const char *const name = tower_rules_of(tower)->tools[event->detail].name;

    if (event->kind == EVENT_TOOL_USED) {
        text_add(text, "You use the %s", name);
        return NEWS_DETAIL;
    }
    text_add(text, "The %s is %s", name, event->kind == EVENT_TOOL_READY ? "ready again" : "yours");
    return event->kind == EVENT_TOOL_READY ? NEWS_MINOR : NEWS_MAIN;
}
