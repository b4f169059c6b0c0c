/* Objectives and stalls in words, and what a fight has lying on its floor. */
#include "present/tower/words.h"

#include <inttypes.h>

#include "present/tower/rows.h"

static const struct {
    const char *name, *met, *failed;
} objectives[OBJECTIVE_COUNT] = {
    [OBJECTIVE_LANTERN] = {"Lantern", "The lantern still burns", "The lantern goes out"},
    [OBJECTIVE_SEALS] = {"Seals", "The last seal breaks", "A seal is still whole"},
    [OBJECTIVE_COLLAPSE] = {"Collapse", "The floor rises again",
                            "You cling on, and the floor rises again"},
};

const char *tower_objective_name(enum objective objective)
{
    return objectives[objective].name;
}

void tower_add_objective_status(struct text *text, const struct tower *tower)
{
    const uint8_t left = tower->objective.left;

    if (tower->plan.objective == OBJECTIVE_LANTERN)
        text_add(text, "Flame %d/%d", left, tower_rules_of(tower)->lantern_flame);
    else if (tower->plan.objective == OBJECTIVE_SEALS)
        text_add(text, "%d seal%s left", left, words_plural(left));
    else
        text_add(text, "Collapse in %d", left);
}

void tower_describe_objective(struct text *text, const struct tower_rules *rules,
                              enum objective objective)
{
    if (objective == OBJECTIVE_LANTERN)
        text_add(text,
                 "Keep the lantern alight, for a relic. Stay in its light, %d tiles each way, "
                 "and draw no blow onto it. After %d lapses it goes out.",
                 rules->lantern_reach, rules->lantern_flame);
    else if (objective == OBJECTIVE_SEALS)
        text_add(
            text,
            "Stand on all %d seals before the fight ends, for a relic. Each makes the dash ready.",
            TOWER_SEALS);
    else
        text_add(
            text,
            "Reach the lever or win before the falling floor catches you, for a relic. A column "
            "falls every %d turn%s, with the enemies on it. It never hurts you.",
            rules->collapse_period, words_plural((uint64_t)rules->collapse_period));
}

void tower_describe_stall(struct text *text, const struct tower_rules *rules, enum stall stall)
{
    if (stall == STALL_FORGE)
        text_add(text, "A forge sells upgrades and another tool, for gold.");
    else
        text_add(text, "A bargain sells relics for %d maximum HP each, and an upgrade for gold.",
                 rules->bargain_blood);
}

enum news tower_add_objective_event(struct text *text, const struct event *event)
{
    if (event->kind == EVENT_OBJECTIVE_MET)
        text_add(text, "%s: the relic is won", objectives[event->detail].met);
    else if (event->kind == EVENT_OBJECTIVE_FAILED)
        text_add(text, "%s: the relic is lost", objectives[event->detail].failed);
    else if (event->amount == 0)
        return NEWS_NONE;
    else if (event->detail == OBJECTIVE_LANTERN)
        text_add(text, "The flame sinks to %" PRIu32, event->amount);
    else
        text_add(text, "A seal breaks: %" PRIu32 " to go", event->amount);
    return NEWS_MAIN;
}

struct fixture tower_fixture(const struct tower *tower, uint32_t index)
{
    const bool spear = index == TOWER_SEALS;
    const struct point at = spear ? tower->spear : tower->objective.sites[index];

    if (!point_inside_border(at) || (!spear && tower->objective.status != OBJECTIVE_OPEN))
        return (struct fixture){0};
    return (struct fixture){
        &object_rows[spear ? OBJECT_SPEAR
                           : OBJECT_LANTERN + tower->plan.objective - OBJECTIVE_LANTERN],
        at};
}

const struct object_row *tower_fixture_at(const struct tower *tower, struct point at)
{
    for (uint32_t index = 0; index < TOWER_FIXTURES; index++) {
        const struct fixture fixture = tower_fixture(tower, index);

        if (fixture.row != NULL && point_equal(fixture.at, at))
            return fixture.row;
    }
    return NULL;
}
