#include "bots/tower/internal.h"

/* A line is judged by every state along it, so that sooner is better, but most by its last. */
enum {
    LAST_STATE_WEIGHT = 4,
};

struct branch {
    struct outlook outlook;
    int32_t earlier;    /* the summed value of the states before the last */
    int32_t value;      /* of the last */
    uint32_t signature; /* with `value`, tells two states apart well enough */
    uint8_t parent;
    bool ended;
};

/* The best branches of one turn, best first. */
struct beam {
    uint32_t count, width;
    struct branch branches[LOOKAHEAD_WIDTH];
};

bool action_is_open(const struct tower *tower, enum action action, enum verb banned)
{
    if (action == ACTION_TAKE || (banned == VERB_DASH && action_is_dash(action)) ||
        (banned == VERB_TOOL && action_is_use(action)) ||
        (banned == VERB_SLAM && (action == ACTION_CHARGE || action == ACTION_SLAM)))
        return false;
    if (tower_refusal(tower, action) != REFUSAL_NONE)
        return false;
    return banned != VERB_LIGHT_ATTACK || !action_is_step(action) ||
           !tower_step_attacks(tower, action_direction(action));
}

static int32_t line_value(const struct branch *branch)
{
    return branch->earlier + LAST_STATE_WEIGHT * branch->value;
}

static uint32_t signature_of(const struct tower *tower)
{
    return (uint32_t)tower->player.x << 24 | (uint32_t)tower->player.y << 16 |
           (uint32_t)tower->tool_wait << 12 | (uint32_t)tower->charge << 8 | tower->dash_wait;
}

/* The place of a branch that led to much the same state, or the count. */
static uint32_t find_alike(const struct beam *beam, const struct branch *branch)
{
    uint32_t slot = 0;

    while (slot < beam->count && (beam->branches[slot].value != branch->value ||
                                  beam->branches[slot].signature != branch->signature))
        slot++;
    return slot;
}

/* A branch replaces a worse one with a like state, or else the worst when the beam is full. */
static void offer(struct beam *beam, const struct branch *branch)
{
    uint32_t slot = find_alike(beam, branch);

    if (slot == beam->width)
        slot--;
    if (slot == beam->count)
        beam->count++;
    else if (line_value(&beam->branches[slot]) >= line_value(branch))
        return;
    for (; slot > 0 && line_value(&beam->branches[slot - 1]) < line_value(branch); slot--)
        beam->branches[slot] = beam->branches[slot - 1];
    beam->branches[slot] = *branch;
}

static void extend(struct beam *beam, struct branch stem, const struct tower *tower,
                   const struct lookahead *lookahead)
{
    stem.earlier += stem.value;
    if (stem.ended) {
        offer(beam, &stem);
        return;
    }
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        if (!action_is_open(tower, action, lookahead->banned))
            continue;

        struct tower after = *tower;
        struct branch branch = stem;

        tower_step(&after, action, NULL);
        if (stem.outlook.length == 0)
            branch.earlier += lookahead->noise[action];
        branch.outlook.actions[branch.outlook.length++] = (uint8_t)action;
        branch.outlook.hurt |= value_of_health(&after) < value_of_health(tower);
        branch.ended = after.status != STATUS_PLAYING || !tower_fighting(&after);
        branch.value =
            value_of(&after, lookahead->aim) + value_of_errands(&after, &lookahead->aim->errand);
        branch.signature = signature_of(&after);
        offer(beam, &branch);
    }
}

/* States are large, so only the branches that were kept get theirs, by playing a step again. */
static void replay(const struct beam *beam, const struct tower *parents, struct tower *states)
{
    for (uint32_t slot = 0; slot < beam->count; slot++) {
        const struct branch *branch = &beam->branches[slot];

        if (branch->ended)
            continue;
        states[slot] = parents[branch->parent];
        tower_step(&states[slot], branch->outlook.actions[branch->outlook.length - 1], NULL);
    }
}

struct outlook look_ahead(const struct tower *tower, const struct lookahead *lookahead)
{
    struct tower states[2][LOOKAHEAD_WIDTH];
    struct beam beam = {.count = 1};

    states[0][0] = *tower;
    for (uint32_t turn = 0; turn < lookahead->turns; turn++) {
        const bool last = turn + 1 == lookahead->turns;
        const struct tower *parents = states[turn % 2];
        struct beam next = {.width = last ? 1 : LOOKAHEAD_WIDTH};

        for (uint32_t slot = 0; slot < beam.count; slot++) {
            beam.branches[slot].parent = (uint8_t)slot;
            extend(&next, beam.branches[slot], &parents[slot], lookahead);
        }
        beam = next;
        if (!last)
            replay(&beam, parents, states[(turn + 1) % 2]);
    }
    return beam.branches[0].outlook;
}
