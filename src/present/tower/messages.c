#include "present/tower/words.h"

#include <inttypes.h>

#include "present/presenter.h"
#include "present/tower/rows.h"

/* One event being put into words. */
struct event_context {
    struct text *text;
    const struct tower *tower;
    const struct tower_rules *rules;
    const struct event *event;
    const char *name; /* its subject's */
};

static enum news say_player_hurt(struct event_context it)
{
    const enum subject subject = it.event->subject;
    const char *const hits = subject_is_tower_enemy(subject)
                                 ? enemy_row(subject_enemy_kind(subject))->hits
                                 : terrain_row_of_subject(subject)->hits;

    text_add(it.text, "The %s%s for %" PRIu32, it.name, hits, it.event->amount);
    return NEWS_MAIN;
}

static enum news say_player_died(struct event_context it)
{
    text_add(it.text, "You are ");
    tower_add_death(it.text, it.event->subject);
    return NEWS_DETAIL;
}

static enum news say_enemy_hurt(struct event_context it)
{
    if (it.event->detail == SUBJECT_PLAYER) {
        text_add(it.text, "You hit the %s for %" PRIu32, it.name, it.event->amount);
    } else if (point_equal(it.event->from, it.event->to) && it.event->detail == it.event->subject) {
        text_add(it.text, "The %s hits the wall for %" PRIu32, it.name, it.event->amount);
        return NEWS_MAIN;
    } else {
        text_add(it.text, "The %s takes %" PRIu32 " from ", it.name, it.event->amount);
        tower_add_a_subject(it.text, it.event->detail);
    }
    return NEWS_DETAIL;
}

static enum news say_enemy_died(struct event_context it)
{
    text_add(it.text, "The %s falls", it.name);
    if (it.event->detail == SUBJECT_PLAYER || it.event->detail == it.event->subject)
        return NEWS_DETAIL;
    if (it.event->detail == SUBJECT_GAP) {
        text_add(it.text, " into the gap");
    } else {
        text_add(it.text, " to ");
        tower_add_a_subject(it.text, it.event->detail);
    }
    return NEWS_MINOR;
}

static enum news say_stun(struct event_context it)
{
    const bool boss = tower_is_boss(it.rules, subject_enemy_kind(it.event->subject));

    if (it.event->amount == 0)
        text_add(it.text, "The %s shrugs off the stun", it.name);
    else
        text_add(it.text, "The %s %sis stunned for %" PRIu32 " turn%s", it.name,
                 boss ? "loses its attack, and " : "", it.event->amount,
                 words_plural(it.event->amount));
    return it.event->amount == 0 || boss ? NEWS_MAIN : NEWS_MINOR;
}

/* The event tells the kind of mark, and a boss has only one pattern of each kind. */
static const char *boss_warning(enum mark_kind mark)
{
    enum pattern pattern = 0;

    while (pattern + 1 < PATTERN_COUNT && pattern_rows[pattern].mark != mark)
        pattern++;
    return pattern_rows[pattern].warns;
}

static enum news say_mark(struct event_context it)
{
    const struct enemy_row *const row = enemy_row(subject_enemy_kind(it.event->subject));
    const char *warns = row->warns != NULL ? row->warns : boss_warning(it.event->detail);

    if (subject_is_elite(it.event->subject) && row->elite_warns != NULL)
        warns = row->elite_warns;
    text_add(it.text, "The %s %s", it.name, warns);
    /* The Matron's eggs come with every attack, and would crowd out its other warnings. */
    if (row->warns == NULL && it.event->detail == MARK_HATCH)
        return NEWS_DETAIL;
    if (warns != row->warns)
        return NEWS_MAIN;
    return row->warns_often ? NEWS_DETAIL : NEWS_MINOR;
}

static enum news say_floor(struct event_context it)
{
    if (it.event->amount < TOWER_SUMMIT)
        text_add(it.text, "Floor %" PRIu32 ": ", it.event->amount);
    text_add(it.text, "%s", tower_floor_name(it.event->amount));
    return NEWS_MAIN;
}

static enum news say_room(struct event_context it)
{
    static const char *const goals[OBJECTIVE_COUNT] = {
        NULL, "keep the lantern alight", "stand on the three seals", "the floor is falling in"};
    const uint32_t turns = tower_bonus_turns(it.tower, &it.tower->plan);

    text_add(it.text, "%s", tower_room(it.tower)->name);
    if (it.event->detail == ROOM_STELLA)
        text_add(it.text, tower_has_rising(it.tower, &it.tower->plan)
                              ? ": the fallen rise again here"
                              : ": enemies heal here");
    else if (it.event->detail == ROOM_START && it.rules->bosses.count > 1)
        text_add(it.text, ": the %s waits above", enemy_row(it.tower->summit)->name);
    else if (it.tower->plan.objective != OBJECTIVE_NONE)
        text_add(it.text, ": %s", goals[it.tower->plan.objective]);
    else if (it.event->detail == ROOM_BOSS)
        text_add(it.text, ": %s", enemy_row(it.tower->plan.boss)->introduction);
    else if (turns > 0)
        text_add(it.text, ": bonus within %" PRIu32 " turns%s", turns,
                 it.rules->has_clock ? ", then Mites" : "");
    return it.event->detail == ROOM_START && it.rules->bosses.count == 1 ? NEWS_DETAIL : NEWS_MAIN;
}

static enum news say_cleared(struct event_context it)
{
    text_add(it.text, "Cleared in %" PRIu32 " turn%s", it.event->amount,
             words_plural(it.event->amount));
    return it.event->detail == ROOM_BOSS ? NEWS_DETAIL : NEWS_MAIN;
}

static enum news say_charge(struct event_context it)
{
    text_add(it.text, "Charge %" PRIu32 " of %d", it.event->amount,
             it.tower->traits[TRAIT_CHARGE_LEVELS]);
    return NEWS_DETAIL;
}

static enum news say_heal(struct event_context it)
{
    if (it.event->amount == 0)
        text_add(it.text, "Health was already full");
    else
        text_add(it.text, "+%" PRIu32 " HP", it.event->amount);
    return NEWS_MAIN;
}

static enum news say_paid(struct event_context it)
{
    text_add(it.text, "Paid %" PRIu32 " %s", it.event->amount,
             it.event->detail != 0 ? "maximum HP" : "gold");
    return NEWS_MAIN;
}

static enum news say_gain(struct event_context it)
{
    const struct perk *const rows =
        it.event->kind == EVENT_RELIC ? it.rules->relics : it.rules->upgrades;

    text_add(it.text, "%s is yours", rows[it.event->detail].name);
    if (it.event->amount > 1)
        text_add(it.text, " (×%" PRIu32 ")", it.event->amount);
    return NEWS_MAIN;
}

static enum news say_relic_fired(struct event_context it)
{
    text_add(it.text, "%s!", it.rules->relics[it.event->detail].name);
    return NEWS_MAIN;
}

/* The engine does not know whether the kit is new to this player, so this does not say so. */
static enum news say_kit(struct event_context it)
{
    text_add(it.text, "That was the %s's feat", it.rules->kits[it.event->detail].name);
    return NEWS_DETAIL;
}

static enum news say_phase(struct event_context it)
{
    text_add(it.text, "Phase %" PRIu32 " of %d: %s", it.event->amount, BOSS_PHASES,
             enemy_row(it.tower->plan.boss)->new_phase);
    return NEWS_MAIN;
}

static enum news say_won(struct event_context it)
{
    text_add(it.text, "The %s falls. The tower is yours!", enemy_row(it.tower->plan.boss)->name);
    return NEWS_MAIN;
}

static enum news say_gold(struct event_context it)
{
    text_add(it.text, "%s+%" PRIu32 " gold",
             it.event->kind == EVENT_SPEED_BONUS ? "Speed bonus: " : "", it.event->amount);
    return NEWS_MAIN;
}

/* One slam can fill the meter twice, and the status shows it, so this keeps off the screen. */
static enum news say_stagger(struct event_context it)
{
    text_add(it.text, "The %s staggers: %" PRIu32 " of %" PRIu32, it.name, it.event->amount,
             tower_stagger_full(it.tower));
    return NEWS_MINOR;
}

static enum news say_blocked(struct event_context it)
{
    text_add(it.text, it.event->detail != 0 ? "The %s is warded" : "The %s's shield stops the blow",
             it.name);
    return NEWS_MAIN;
}

static enum news say_rout(struct event_context it)
{
    text_add(it.text, "The %s turns to flee: catch it for %d gold", it.name, it.rules->bounty_gold);
    return NEWS_MAIN;
}

static enum news say_tool(struct event_context it)
{
    return tower_add_tool_event(it.text, it.tower, it.event);
}

static enum news say_objective(struct event_context it)
{
    return tower_add_objective_event(it.text, it.event);
}

static enum news say_push(struct event_context it)
{
    const struct point player = it.tower->player;
    const bool hooked = it.tower->tool == TOOL_HOOK && point_distance(it.event->to, player) <
                                                           point_distance(it.event->from, player);

    text_add(it.text, "The %s is %s", it.name, hooked ? "pulled in" : "thrown back");
    return NEWS_DETAIL;
}

static enum news (*const writers[EVENT_KIND_COUNT])(struct event_context it) = {
    [EVENT_GOLD] = say_gold,
    [EVENT_PLAYER_HURT] = say_player_hurt,
    [EVENT_PLAYER_DIED] = say_player_died,
    [EVENT_FLOOR_ENTERED] = say_floor,
    [EVENT_ROOM_ENTERED] = say_room,
    [EVENT_CHARGE] = say_charge,
    [EVENT_ENEMY_HURT] = say_enemy_hurt,
    [EVENT_ENEMY_DIED] = say_enemy_died,
    [EVENT_PUSH] = say_push,
    [EVENT_STUN] = say_stun,
    [EVENT_MARK] = say_mark,
    [EVENT_PHASE] = say_phase,
    [EVENT_RELIC_FIRED] = say_relic_fired,
    [EVENT_ROOM_CLEARED] = say_cleared,
    [EVENT_SPEED_BONUS] = say_gold,
    [EVENT_PAID] = say_paid,
    [EVENT_TOOL_GAINED] = say_tool,
    [EVENT_TOOL_USED] = say_tool,
    [EVENT_TOOL_READY] = say_tool,
    [EVENT_OBJECTIVE_CHANGE] = say_objective,
    [EVENT_OBJECTIVE_MET] = say_objective,
    [EVENT_OBJECTIVE_FAILED] = say_objective,
    [EVENT_HEAL] = say_heal,
    [EVENT_UPGRADE] = say_gain,
    [EVENT_RELIC] = say_gain,
    [EVENT_KIT_EARNED] = say_kit,
    [EVENT_WON] = say_won,
    [EVENT_STAGGER] = say_stagger,
    [EVENT_BLOCKED] = say_blocked,
    [EVENT_ROUT] = say_rout,
};

/* Messages with no number in them. Those with an `after` have their subject's name before it. */
static const struct {
    enum news news;
    const char *before, *after;
} phrases[EVENT_KIND_COUNT] = {
    [EVENT_DASH] = {NEWS_DETAIL, "You dash", NULL},
    [EVENT_CARRIED] = {NEWS_DETAIL, "You are carried across", NULL},
    [EVENT_SLAM] = {NEWS_DETAIL, "You slam the ground", NULL},
    [EVENT_DASH_READY] = {NEWS_DETAIL, "The dash is ready again", NULL},
    [EVENT_CANCEL] = {NEWS_DETAIL, "The ", " loses its mark"},
    [EVENT_REFLECT] = {NEWS_MAIN, "Your mirror sends it back", NULL},
    [EVENT_URN_LIT] = {NEWS_MINOR, "An urn cracks and glows", NULL},
    [EVENT_REGROW] = {NEWS_MINOR, "The ", "'s wound closes"},
    [EVENT_CALL] = {NEWS_MINOR, "Arriving soon: ", ""},
    [EVENT_ARRIVE] = {NEWS_DETAIL, "The ", " arrives"},
    [EVENT_PILLARS] = {NEWS_MINOR, "The pillars shuffle", NULL},
    [EVENT_WARDED] = {NEWS_MAIN, "Your ward turns the blow aside", NULL},
    [EVENT_SURVIVED] = {NEWS_MAIN, "The last ember keeps you alive", NULL},
    [EVENT_DRAG] = {NEWS_MAIN, "The ", " drags you in"},
    [EVENT_SPLIT] = {NEWS_MAIN, "The ", " splits in two"},
    [EVENT_FLED] = {NEWS_DETAIL, "The ", " gets away"},
    [EVENT_FINISHED] = {NEWS_DETAIL, "The ", " will not rise"},
    [EVENT_RISE] = {NEWS_MAIN, "The ", " rises again"},
    [EVENT_SPIKES_GROW] = {NEWS_MAIN, "Spikes grow under your feet", NULL},
    [EVENT_BONUS_LOST] = {NEWS_MAIN, "Too slow for the speed bonus", NULL},
};

enum news tower_add_event(struct text *text, const struct tower *tower, const struct event *event)
{
    if (writers[event->kind] != NULL)
        return writers[event->kind]((struct event_context){
            text, tower, tower_rules_of(tower), event, tower_subject_name(event->subject)});
    if (phrases[event->kind].before != NULL)
        text_add(text, "%s", phrases[event->kind].before);
    if (phrases[event->kind].after != NULL)
        text_add(text, "%s%s", tower_subject_name(event->subject), phrases[event->kind].after);
    return phrases[event->kind].news;
}

void tower_add_refusal(struct text *text, const struct tower *tower, enum refusal refusal)
{
    static const char *const reasons[REFUSAL_COUNT] = {
        [REFUSAL_NONE] = "",
        [REFUSAL_NOT_PLAYING] = "The run has ended",
        [REFUSAL_NOT_IN_MODE] = "The tower has no such action",
        [REFUSAL_TOO_SHALLOW] = "The tower has no such action",
        [REFUSAL_STONE] = "The way is blocked",
        [REFUSAL_WALL] = "The way is blocked",
        [REFUSAL_GAP] = "A gap: only a dash crosses it",
        [REFUSAL_DOOR_SHUT] = "The door opens when the last enemy falls",
        [REFUSAL_DASH_NOT_READY] = "The dash is not ready",
        [REFUSAL_WEBBED] = "The web holds you: step out before you dash",
        [REFUSAL_NO_LANDING] = "There is no floor to dash to that way",
        [REFUSAL_FULLY_CHARGED] = "Fully charged: slam, dash or wait",
        [REFUSAL_NO_CHARGE] = "Charge first, then slam",
        [REFUSAL_NOTHING_HERE] = "There is nothing here to take",
        [REFUSAL_TOO_DEAR] = "Not enough gold",
        [REFUSAL_FULL_HEALTH] = "Health is already full",
        [REFUSAL_UPGRADE_AT_LIMIT] = "That upgrade stacks no further",
        [REFUSAL_NO_TOOL] = "You have no tool",
        [REFUSAL_TOOL_NOT_READY] = "The tool is not ready",
        [REFUSAL_NO_TARGET] = "There is nothing there to use the tool on",
    };
    const struct item *const good = tower_item_at(tower, tower->player);

    if (refusal == REFUSAL_TOO_DEAR && good != NULL && good->blood > 0) {
        text_add(text, "You have no heart to spare");
        return;
    }
    text_add(text, "%s", reasons[refusal]);
    if (refusal == REFUSAL_DASH_NOT_READY)
        text_add(text, " for %d more turn%s", tower->dash_wait, words_plural(tower->dash_wait));
    if (refusal == REFUSAL_TOOL_NOT_READY)
        text_add(text, " for %d more kill%s%s", tower->tool_wait, words_plural(tower->tool_wait),
                 point_inside_border(tower->spear) ? ", unless you fetch it" : "");
    if (refusal == REFUSAL_TOO_DEAR && good != NULL)
        text_add(text, ": %" PRIu32 " short", good->price - tower->gold);
}

void tower_add_death(struct text *text, enum subject killer)
{
    if (subject_is_tower_enemy(killer)) {
        text_add(text, "%s by ", enemy_row(subject_enemy_kind(killer))->kills);
        tower_add_a_subject(text, killer);
    } else {
        text_add(text, "%s", terrain_row_of_subject(killer)->death);
    }
}
