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
struct fate {
    enum subject subject;
    uint32_t lost; /* 0 if it falls */
    bool moves, falls;
};

static struct fate fate_of(const struct tower *tower, const struct events *events, uint32_t id)
{
    struct fate fate = {.subject = enemy_subject(&tower->enemies[id])};

    for (const struct event *event = events->list; event < events->list + events->count; event++) {
        if (event->id != id || event->subject != fate.subject)
            continue;
        fate.lost += event->kind == EVENT_ENEMY_HURT ? event->amount : 0;
        fate.moves |= event->kind == EVENT_PUSH;
        fate.falls |= event->kind == EVENT_ENEMY_DIED;
    }
    fate.lost = fate.falls ? 0 : fate.lost;
    fate.moves &= !fate.falls && fate.lost == 0;
    return fate;
}

static uint32_t count_alike(const struct fate *fates, uint32_t count, struct fate fate)
{
    uint32_t alike = 0;

    for (const struct fate *it = fates; it < fates + count; it++)
        alike += it->subject == fate.subject && it->lost == fate.lost && it->moves == fate.moves &&
                 it->falls == fate.falls;
    return alike;
}

static void add_fate(struct text *text, struct fate fate, uint32_t enemies)
{
    const char *const name = tower_subject_name(fate.subject);
    const char *const verb = fate.falls ? "fall" : fate.moves ? "move" : "take";

    if (enemies > 1)
        text_add(text, "%" PRIu32 " %ss %s", enemies, name, verb);
    else
        text_add(text, "%s %ss", name, verb);
    if (fate.lost > 0)
        text_add(text, " %" PRIu32, fate.lost);
}

static void add_fates(struct text *text, const struct tower *tower, const struct events *events)
{
    struct fate fates[TOWER_ENEMIES_MAX];

    for (uint32_t id = 0; id < tower->enemy_slots; id++)
        fates[id] = fate_of(tower, events, id);
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        const struct fate fate = fates[id];

        if ((fate.lost > 0 || fate.moves || fate.falls) && count_alike(fates, id, fate) == 0)
            add_fate(text_next_item(text, ", "), fate,
                     count_alike(fates, tower->enemy_slots, fate));
    }
}

static void add_outcome(struct text *text, const struct tower *tower, const struct events *events)
{
    uint32_t damage = 0;

    add_fates(text, tower, events);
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
    bool lights_urn = false;

    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        struct text outcome = TEXT_OF_SIZE(160);
        struct tower after = *tower;
        struct events events;

        events.count = 0;
        if (tower_step(&after, action_use(way), &events) != REFUSAL_NONE)
            continue;
        for (uint32_t i = 0; i < events.count; i++)
            lights_urn |= events.list[i].kind == EVENT_URN_LIT;
        add_outcome(&outcome, tower, &events);
        if (outcome.length > 0)
            text_add(text_next_item(text, " "), "%s: %s.", ways[way], outcome.bytes);
    }
    if (text->length == 0 && lights_urn)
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
