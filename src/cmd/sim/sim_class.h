/* The hooks through which the subcommands serve each mode. */
#ifndef CMD_SIM_SIM_CLASS_H
#define CMD_SIM_SIM_CLASS_H

#include "cmd/sim/audit/tally.h"
#include "cmd/sim/balance/series.h"
#include "util/text.h"

struct audit_task {
    struct tally *tally; /* shared: change it under jobs_lock */
    struct scratch *scratch;
    uint32_t floors; /* how many to deal, in a mode that has no last floor */
    bool keeps_layouts;
};

/* A game that a hook may change has been begun, but not yet dealt. */
struct sim_class {
    /* Adds the mode's own members to the open object of a state. */
    void (*put_json)(struct json *json, const struct game *game);

    /* map: deals one floor or room, or calls die_usage if there is no such place. */
    void (*deal_at)(struct game *game, uint32_t floor, uint32_t room, uint32_t door);

    /* solve: prints the actions that pass so many floors, or with 0 the usual number. */
    void (*solve)(struct game *game, uint32_t floors, struct scratch *scratch, struct json *json);

    /* audit: deals and checks all that the seed holds. */
    void (*audit)(struct game *game, const struct audit_task *task);
    const char *deals_label, *layouts_label;

    /* bench: each returns how many steps or deals it made. Steps are made as a search does. */
    uint32_t (*step_every_way)(const struct game *game);
    uint32_t (*deal_sample)(struct game *game, uint32_t floor, struct scratch *scratch);

    /* balance: `rules` is a ruleset's number. */
    uint32_t turn_cap;
    void (*add_subject_key)(struct text *key, uint32_t rules, enum subject subject);
    void (*report)(struct printout *printout, uint32_t rules, const struct run_stats *stats);
    const struct tower_rules *(*changeable_rules)(uint32_t rules); /* NULL if options change none */
    const struct study *studies;
    uint32_t study_count;
};

extern const struct sim_class crypt_sim;
extern const struct sim_class tower_sim;

static inline const struct sim_class *sim_class_of(enum mode mode)
{
    static const struct sim_class *const classes[MODE_COUNT] = {
        [MODE_CRYPT] = &crypt_sim,
        [MODE_TOWER] = &tower_sim,
    };

    return classes[mode];
}

#endif
