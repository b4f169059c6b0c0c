/* The rules of things, apart from any board. */
#include "present/tower/describe.h"

#include <stdlib.h>
#include <string.h>

#include "present/words.h"

void tower_describe_perk(struct text *text, const struct perk *perk)
{
    const char *rest = perk->text;

    for (const char *hole = strchr(rest, '{'); hole != NULL; hole = strchr(rest, '{')) {
        text_add(text, "%.*s%d", (int)(hole - rest), rest,
                 abs(hole[1] == 'n' ? perk->amount : perk->changes[hole[1] - '1'].amount));
        rest = hole + strlen("{n}");
    }
    text_add(text, "%s", rest);
    if (perk->most > 1)
        text_add(text, " Stacks %d times.", perk->most);
}

void tower_describe_feat(struct text *text, const struct tower_rules *rules, enum kit kit)
{
    if (kit == KIT_DUELIST)
        text_add(text, "Clear a fight unhurt, without a slam.");
    else if (kit == KIT_RUNNER)
        text_add(text, "Dash, kill and dash again, in three turns.");
    else if (kit == KIT_BREAKER)
        text_add(text, "Kill %d with one slam.", rules->feat_slam_kills);
    else
        text_add(text, "Yours from the start.");
}

void tower_describe_rung(struct text *text, const struct tower_rules *rules, enum rung rung)
{
    switch (rules->rungs[rung]) {
    case HARDSHIP_EARLY_ELITES:
        text_add(text, "From floor 1 on, %d%% of ordinary enemies become elites.",
                 rules->rung_elite_percent);
        break;
    case HARDSHIP_REINFORCEMENTS:
        text_add(text,
                 "Once a room's turn count runs out, %d elite Wanderers are called every %d turns, "
                 "%d times at most.",
                 rules->reinforcement_size, rules->reinforcement_period,
                 rules->reinforcements_most);
        break;
    case HARDSHIP_REGROWTH:
        text_add(text, "Enemies regrow in every fight, as they do in a Stella.");
        break;
    case HARDSHIP_SCARCITY:
        text_add(text, "Chests that heal hold no gold, and goods cost %d%% more.",
                 rules->rung_price_percent - 100);
        break;
    case HARDSHIP_BOSS_UNBOUND:
        text_add(text, "The Warden marks both of its patterns at once from its first phase.");
        break;
    default:
        text_add(text, "The tower as it stands.");
        break;
    }
}

void tower_describe_regrowth(struct text *text, const struct tower_rules *rules)
{
    text_add(text, "An enemy left unhurt for %d turns regains 1 HP every ", rules->regrowth_delay);
    if (rules->regrowth_period > 1)
        text_add(text, "%d ", rules->regrowth_period);
    text_add(text, "turn%s, unless it is the last.",
             words_plural((uint64_t)rules->regrowth_period));
}

static void add_warning(struct text *text, const struct enemy_rules *row)
{
    if (row->warning == 1)
        text_add(text, "next turn");
    else
        text_add(text, "%d turns later", row->warning);
}

static void describe_wanderer(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct enemy_rules *const row = &rules->enemies[ENEMY_WANDERER];

    text_add(text, "Takes the shortest path to you. Next to you, it marks your tile and both "
                   "flanks, and claws them ");
    add_warning(text, row);
    text_add(text, " for %d, then rests %d.", row->damage, row->rest);
    if (elite)
        text_add(text, " Elite: it takes two steps while more than %d tiles away.",
                 rules->elite_stride_distance);
}

static void describe_bull(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct enemy_rules *const row = &rules->enemies[ENEMY_BULL];

    text_add(text, "Lines up on your row or column, marks the lane, and rushes it ");
    add_warning(text, row);
    text_add(
        text,
        " for %d to all in it. A wall stuns it for %d turns, and deals it %d if it is the last "
        "enemy. At a gap it stops and rests %d. It never marks across another Bull's lane.",
        row->damage, rules->wall_stun, rules->lone_crash_damage, row->rest);
    if (elite)
        text_add(text, " Elite: it shrugs off every other stun.");
}

static void describe_shooter(struct text *text, const struct tower_rules *rules, bool elite)
{
    text_add(text,
             "Keeps %d tiles away. Every second turn it looses a bolt at your tile, which flies %d "
             "tiles a turn, for %d. It closes in when it cannot see you, or with only Shooters and "
             "Snipers left.",
             rules->shooter_distance, rules->bolt_speed, rules->enemies[ENEMY_SHOOTER].damage);
    if (elite)
        text_add(text, " Elite: %d bolts in a fan.", rules->elite_bolts);
}

static void describe_sniper(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct enemy_rules *const row = &rules->enemies[ENEMY_SNIPER];

    text_add(text, "Never moves. When it sees you it marks a line through your tile, fires ");
    add_warning(text, row);
    text_add(text, " for %d to all on it, then rests %d.", row->damage, row->rest);
    if (elite)
        text_add(text, " Elite: it marks a cross, your whole row and column, through any cover.");
}

static void describe_warden(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct enemy_rules *const row = &rules->enemies[ENEMY_WARDEN];
    const struct pattern_rules *const patterns = rules->patterns;

    (void)elite;
    text_add(text,
             "It has %d phases, each with two patterns. It takes %d step%s toward you, marks one, "
             "and strikes ",
             BOSS_PHASES, rules->warden_stride, words_plural((uint64_t)rules->warden_stride));
    add_warning(text, row);
    text_add(text, "; then the other; then it rests %d. ", row->rest);
    text_add(text, "Ring: a square %d tiles out each way, for %d. Rush: %d lanes, for %d. ",
             patterns[PATTERN_RING].size, patterns[PATTERN_RING].damage,
             patterns[PATTERN_RUSH].size, patterns[PATTERN_RUSH].damage);
    text_add(
        text,
        "Fan: %d bolts, for %d each. Cross: your row and column%s, through any cover, for %d. ",
        patterns[PATTERN_FAN].size, patterns[PATTERN_FAN].damage,
        patterns[PATTERN_CROSS].size > 1 ? " and its own" : "", patterns[PATTERN_CROSS].damage);
    text_add(text,
             "Phase 2 calls %d Wanderers; phase 3 marks both patterns at once. It cannot be pushed "
             "or stunned, nor its marks cancelled.",
             rules->warden_calls);
}

void tower_describe_habits(struct text *text, const struct tower_rules *rules, enum subject subject)
{
    static void (*const describers[ENEMY_KIND_COUNT])(struct text *, const struct tower_rules *,
                                                      bool) = {
        describe_wanderer, describe_bull, describe_shooter, describe_sniper, describe_warden,
    };

    describers[subject_enemy_kind(subject)](text, rules, subject_is_elite(subject));
}

void tower_describe_subject(struct text *text, const struct tower_rules *rules,
                            enum subject subject)
{
    if (subject_is_tower_enemy(subject)) {
        text_add(text, "%d HP%s. ", rules->enemies[subject_enemy_kind(subject)].hp,
                 subject == enemy_kind_subject(ENEMY_WARDEN, false) ? " a phase" : "");
        tower_describe_habits(text, rules, subject);
    } else if (subject == SUBJECT_URN) {
        text_add(text,
                 "Cover, until anything hits it. It then marks its 8 neighbours, and bursts next "
                 "turn for %d.",
                 rules->urn_damage);
    } else if (subject == SUBJECT_SPIKES) {
        text_add(text, "In a fight they rise every %d turns, for %d to whoever stands on them.",
                 rules->spike_period, rules->spike_damage);
    } else if (subject == SUBJECT_GAP) {
        text_add(text, "Dashes, bolts and lasers cross it. An enemy pushed into it dies.");
    }
}

static void describe_step(struct text *text, const uint8_t *traits)
{
    text_add(
        text,
        "Move into an enemy to hit it for %d, or step toward one %s%d tiles ahead to lunge for "
        "%d; %d more if it is stunned. A kill with either readies the dash.",
        traits[TRAIT_LIGHT_DAMAGE], traits[TRAIT_LUNGE_REACH] > 1 ? "up to " : "",
        traits[TRAIT_LUNGE_REACH] + 1, traits[TRAIT_LIGHT_DAMAGE] + traits[TRAIT_LUNGE_BONUS],
        traits[TRAIT_STUNNED_BONUS]);
}

static void describe_slam(struct text *text, const uint8_t *traits)
{
    text_add(text, "Hit all 8 neighbours for %d", traits[TRAIT_WEAK_SLAM_DAMAGE]);
    if (traits[TRAIT_CHARGE_LEVELS] >= FULL_CHARGE)
        text_add(text, ", or %d at full charge", traits[TRAIT_FULL_SLAM_DAMAGE]);
    text_add(text, ". It pushes them away and cancels their marks, though they may mark anew. A "
                   "push into a gap kills.");
    if (traits[TRAIT_CHARGE_LEVELS] >= FULL_CHARGE && traits[TRAIT_FULL_SLAM_REACH] > 1)
        text_add(text, " A full slam hits a square %d tiles out each way%s.",
                 traits[TRAIT_FULL_SLAM_REACH],
                 traits[TRAIT_FULL_SLAM_PUSHES] > 0 ? "" : ", and does not push");
}

void tower_describe_action(struct text *text, const struct tower *tower, enum action action)
{
    const uint8_t *const traits = tower->traits;

    if (action_is_step(action)) {
        describe_step(text, traits);
    } else if (action_is_dash(action)) {
        text_add(text,
                 "Go up to %d tiles straight, over gaps and bolts, keeping a charge. Ready again "
                 "after %d turn%s.",
                 traits[TRAIT_DASH_RANGE], traits[TRAIT_DASH_COOLDOWN],
                 words_plural(traits[TRAIT_DASH_COOLDOWN]));
    } else if (action == ACTION_CHARGE) {
        text_add(
            text, "Stand and gather force for a slam, up to level %d. A %slight attack drops it.",
            traits[TRAIT_CHARGE_LEVELS], traits[TRAIT_STEP_KEEPS_CHARGE] > 0 ? "" : "step or ");
    } else if (action == ACTION_SLAM) {
        describe_slam(text, traits);
    } else if (action == ACTION_WAIT) {
        text_add(text, "Pass a turn, keeping a charge.");
    } else {
        text_add(text, "Open the chest, buy the good, pick the relic or go through the door that "
                       "you stand on.");
    }
}
