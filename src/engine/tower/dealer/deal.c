#include "engine/tower/dealer/deal.h"

#include <string.h>

#include "engine/tower/turn.h"

enum {
    /* Only a ruleset changed for an experiment can fail this often. The last attempt is kept. */
    ATTEMPTS_MAX = 1000,
};

void tower_begin(struct tower *tower, struct layout layout, enum kit kit)
{
    *tower = (struct tower){
        .layout = layout,
        .status = STATUS_LEAVING,
        .kit = (uint8_t)kit,
        .summit = (uint8_t)plan_boss(&layout),
        .relics = layout.rules->forced_relics,
        .plan.place.floor = 1,
        .next.floor = 1,
        .player = grid_centre(),
    };
    build_refresh(tower);
}

/* The same room, with a player who has this kit and nothing else. */
static struct tower with_new_player(const struct tower *tower, enum kit kit)
{
    struct tower trial = *tower;

    trial.kit = (uint8_t)kit;
    trial.tool = TOOL_NONE;
    trial.charge = 0;
    trial.relics = (struct relic_set){0};
    memset(trial.upgrades, 0, sizeof trial.upgrades);
    trial.extra_hearts = trial.blood_paid = trial.ward = trial.hp = trial.max_hp = 0;
    build_refresh(&trial);
    return trial;
}

/* Tries every line, depth first, until one is long enough. */
static bool extend_proof(const struct tower *tower, struct tower_proof *proof)
{
    if (proof->length == tower_rules_of(tower)->proof_turns || !tower_fighting(tower))
        return true;
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        struct tower next = *tower;

        if (tower_step(&next, action, NULL) != REFUSAL_NONE || next.hurt_here)
            continue;
        proof->actions[proof->length++] = (uint8_t)action;
        if (extend_proof(&next, proof))
            return true;
        proof->length--;
    }
    return false;
}

static enum tower_rejection prove(const struct tower *tower, struct tower_proof proofs[KIT_COUNT])
{
    for (enum kit kit = 0; kit < tower_rules_of(tower)->kit_count; kit++) {
        const struct tower trial = with_new_player(tower, kit);

        proofs[kit].length = 0;
        if (!extend_proof(&trial, &proofs[kit]))
            return TOWER_NO_OPENING;
    }
    return TOWER_FAIR;
}

void tower_deal(struct tower *tower, struct place place, struct tower_dealing *dealing)
{
    struct tower_dealing report = {0};

    for (uint32_t attempt = 1; attempt <= ATTEMPTS_MAX; attempt++) {
        enum tower_rejection rejection = tower_lay_out(tower, place, attempt);

        if (rejection == TOWER_FAIR)
            rejection = prove(tower, report.proofs);
        if (rejection == TOWER_FAIR)
            break;
        report.rejected[rejection]++;
    }
    if (dealing != NULL)
        *dealing = report;
}
