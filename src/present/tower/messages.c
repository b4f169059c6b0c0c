#include "present/tower/messages.h"

#include <inttypes.h>

#include "present/tower/names.h"
#include "present/words.h"

/* One event being put into words. */
struct telling {
    struct text *text;
    const struct tower *tower;
    const struct tower_rules *rules;
    const struct event *event;
    const char *name; /* its subject's */
};

static enum news tell_player_hurt(struct telling it)
{
    static const char *const deeds[ENEMY_KIND_COUNT] = {
        " claws you", " tramples you", "'s bolt hits you", "'s laser burns you", " strikes you",
    };
    const char *deed = it.event->subject == SUBJECT_URN ? " bursts on you" : " stab you";

    if (subject_is_tower_enemy(it.event->subject))
        deed = deeds[subject_enemy_kind(it.event->subject)];
    text_add(it.text, "The %s%s for %" PRIu32, it.name, deed, it.event->amount);
    return NEWS_MAIN;
}

static enum news tell_player_died(struct telling it)
{
    text_add(it.text, "You are ");
    tower_add_death(it.text, it.event->subject);
    return NEWS_DETAIL;
}

static enum news tell_enemy_hurt(struct telling it)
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

static enum news tell_enemy_died(struct telling it)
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
    return NEWS_MAIN;
}

static enum news tell_stun(struct telling it)
{
    if (it.event->amount == 0)
        text_add(it.text, "The %s shrugs off the stun", it.name);
    else
        text_add(it.text, "The %s is stunned for %" PRIu32 " turn%s", it.name, it.event->amount,
                 words_plural(it.event->amount));
    return NEWS_MAIN;
}

static enum news tell_mark(struct telling it)
{
    static const char *const tells[MARK_KIND_COUNT][2] = {
        [MARK_CLAW] = {"raises its claws", "spreads a ring of claws"},
        [MARK_RUSH] = {"lowers its horns", "gathers for a wide rush"},
        [MARK_BOLT] = {"draws a bolt", "draws a fan of bolts"},
        [MARK_LASER] = {"takes aim", "traces a cross of lasers"},
    };
    const bool warden = it.event->subject == enemy_kind_subject(ENEMY_WARDEN, false);
    const bool common = it.event->detail == MARK_CLAW || it.event->detail == MARK_BOLT;
    /* A cross is centred on the player, so any one step or dash stays on it. */
    const bool cross =
        it.event->detail == MARK_LASER && (warden || subject_is_elite(it.event->subject));

    text_add(it.text, "The %s %s%s", it.name, tells[it.event->detail][warden || cross],
             cross ? ": leaving it takes two moves" : "");
    return common && !warden ? NEWS_DETAIL : NEWS_MAIN;
}

static enum news tell_floor(struct telling it)
{
    if (it.event->amount < TOWER_SUMMIT)
        text_add(it.text, "Floor %" PRIu32 ": ", it.event->amount);
    text_add(it.text, "%s", tower_floor_name(it.event->amount));
    return NEWS_MAIN;
}

static enum news tell_room(struct telling it)
{
    const uint32_t turns = tower_bonus_turns(it.tower, &it.tower->plan);

    text_add(it.text, "%s", tower_room(it.tower)->name);
    if (it.event->detail == ROOM_STELLA)
        text_add(it.text, ": enemies heal here");
    else if (it.event->detail == ROOM_BOSS)
        text_add(it.text, ": no stun or slam stops the Warden");
    else if (turns > 0)
        text_add(it.text, ": bonus within %" PRIu32 " turns", turns);
    return it.event->detail == ROOM_START ? NEWS_DETAIL : NEWS_MAIN;
}

static enum news tell_cleared(struct telling it)
{
    text_add(it.text, "Cleared in %" PRIu32 " turn%s", it.event->amount,
             words_plural(it.event->amount));
    return it.event->detail == ROOM_BOSS ? NEWS_DETAIL : NEWS_MAIN;
}

static enum news tell_charge(struct telling it)
{
    text_add(it.text, "Charge %" PRIu32 " of %d", it.event->amount,
             it.tower->traits[TRAIT_CHARGE_LEVELS]);
    return NEWS_DETAIL;
}

static enum news tell_heal(struct telling it)
{
    if (it.event->amount == 0)
        text_add(it.text, "Health was already full");
    else
        text_add(it.text, "+%" PRIu32 " HP", it.event->amount);
    return NEWS_MAIN;
}

static enum news tell_paid(struct telling it)
{
    text_add(it.text, "Paid %" PRIu32 " %s", it.event->amount,
             it.event->detail != 0 ? "maximum HP" : "gold");
    return NEWS_MAIN;
}

static enum news tell_gain(struct telling it)
{
    const struct perk *const rows =
        it.event->kind == EVENT_RELIC ? it.rules->relics : it.rules->upgrades;

    text_add(it.text, "%s is yours", rows[it.event->detail].name);
    if (it.event->amount > 1)
        text_add(it.text, " (×%" PRIu32 ")", it.event->amount);
    return NEWS_MAIN;
}

static enum news tell_relic_fired(struct telling it)
{
    text_add(it.text, "%s!", it.rules->relics[it.event->detail].name);
    return NEWS_MAIN;
}

/* Whether the kit is new to this player is not the engine's to know. */
static enum news tell_kit(struct telling it)
{
    text_add(it.text, "That was the %s's feat", it.rules->kits[it.event->detail].name);
    return NEWS_DETAIL;
}

static enum news tell_phase(struct telling it)
{
    text_add(it.text, "Phase %" PRIu32 " of %d: the pillars stir", it.event->amount, BOSS_PHASES);
    return NEWS_MAIN;
}

static enum news tell_gold(struct telling it)
{
    text_add(it.text, "%s+%" PRIu32 " gold",
             it.event->kind == EVENT_SPEED_BONUS ? "Speed bonus: " : "", it.event->amount);
    return NEWS_MAIN;
}

static enum news (*const tellers[EVENT_KIND_COUNT])(struct telling it) = {
    [EVENT_GOLD] = tell_gold,
    [EVENT_PLAYER_HURT] = tell_player_hurt,
    [EVENT_PLAYER_DIED] = tell_player_died,
    [EVENT_FLOOR_ENTERED] = tell_floor,
    [EVENT_ROOM_ENTERED] = tell_room,
    [EVENT_CHARGE] = tell_charge,
    [EVENT_ENEMY_HURT] = tell_enemy_hurt,
    [EVENT_ENEMY_DIED] = tell_enemy_died,
    [EVENT_STUN] = tell_stun,
    [EVENT_MARK] = tell_mark,
    [EVENT_PHASE] = tell_phase,
    [EVENT_RELIC_FIRED] = tell_relic_fired,
    [EVENT_ROOM_CLEARED] = tell_cleared,
    [EVENT_SPEED_BONUS] = tell_gold,
    [EVENT_PAID] = tell_paid,
    [EVENT_HEAL] = tell_heal,
    [EVENT_UPGRADE] = tell_gain,
    [EVENT_RELIC] = tell_gain,
    [EVENT_KIT_EARNED] = tell_kit,
};

/* Messages with no number in them. Those with an `after` have their subject's name before it. */
static const struct {
    enum news news;
    const char *before, *after;
} phrases[EVENT_KIND_COUNT] = {
    [EVENT_DASH] = {NEWS_DETAIL, "You dash", NULL},
    [EVENT_SLAM] = {NEWS_DETAIL, "You slam the ground", NULL},
    [EVENT_DASH_READY] = {NEWS_DETAIL, "The dash is ready again", NULL},
    [EVENT_PUSH] = {NEWS_DETAIL, "The ", " is thrown back"},
    [EVENT_CANCEL] = {NEWS_DETAIL, "The ", " loses its mark"},
    [EVENT_REFLECT] = {NEWS_MAIN, "Your mirror sends it back", NULL},
    [EVENT_URN_LIT] = {NEWS_MAIN, "An urn cracks and glows", NULL},
    [EVENT_REGROW] = {NEWS_MAIN, "The ", "'s wound closes"},
    [EVENT_CALL] = {NEWS_MAIN, "Arriving soon: ", ""},
    [EVENT_ARRIVE] = {NEWS_DETAIL, "The ", " arrives"},
    [EVENT_PILLARS] = {NEWS_MAIN, "The pillars shuffle", NULL},
    [EVENT_WARDED] = {NEWS_MAIN, "Your ward turns the blow aside", NULL},
    [EVENT_SURVIVED] = {NEWS_MAIN, "The last ember keeps you alive", NULL},
    [EVENT_BONUS_LOST] = {NEWS_MAIN, "Too slow for the speed bonus", NULL},
    [EVENT_WON] = {NEWS_MAIN, "The Warden falls. The tower is yours!", NULL},
};

enum news tower_add_event(struct text *text, const struct tower *tower, const struct event *event)
{
    const struct telling it = {text, tower, tower_rules_of(tower), event,
                               tower_subject_name(event->subject)};

    if (tellers[event->kind] != NULL)
        return tellers[event->kind](it);
    if (phrases[event->kind].before != NULL)
        text_add(text, "%s", phrases[event->kind].before);
    if (phrases[event->kind].after != NULL)
        text_add(text, "%s%s", it.name, phrases[event->kind].after);
    return phrases[event->kind].news;
}

void tower_add_refusal(struct text *text, const struct tower *tower, enum refusal refusal)
{
    static const char *const reasons[REFUSAL_COUNT] = {
        [REFUSAL_NONE] = "",
        [REFUSAL_NOT_PLAYING] = "The run has ended",
        [REFUSAL_NOT_IN_MODE] = "The tower has no such action",
        [REFUSAL_WALL] = "The way is blocked",
        [REFUSAL_GAP] = "A gap: only a dash crosses it",
        [REFUSAL_DOOR_SHUT] = "The door opens when the last enemy falls",
        [REFUSAL_DASH_NOT_READY] = "The dash is not ready",
        [REFUSAL_NO_LANDING] = "There is no floor to dash to that way",
        [REFUSAL_FULLY_CHARGED] = "Fully charged: slam, dash or wait",
        [REFUSAL_NO_CHARGE] = "Charge first, then slam",
        [REFUSAL_NOTHING_HERE] = "There is nothing here to take",
        [REFUSAL_TOO_DEAR] = "Not enough gold",
        [REFUSAL_FULL_HEALTH] = "Health is already full",
        [REFUSAL_UPGRADE_AT_LIMIT] = "That upgrade stacks no further",
    };
    const struct item *const good = tower_item_at(tower, tower->player);

    text_add(text, "%s", reasons[refusal]);
    if (refusal == REFUSAL_DASH_NOT_READY)
        text_add(text, " for %d more turn%s", tower->dash_wait, words_plural(tower->dash_wait));
    if (refusal == REFUSAL_TOO_DEAR && good != NULL)
        text_add(text, ": %" PRIu32 " short", good->price - tower->gold);
}

void tower_add_death(struct text *text, enum subject killer)
{
    static const char *const fates[ENEMY_KIND_COUNT] = {"clawed", "trampled", "shot", "burnt",
                                                        "struck down"};

    if (subject_is_tower_enemy(killer)) {
        text_add(text, "%s by ", fates[subject_enemy_kind(killer)]);
        tower_add_a_subject(text, killer);
    } else {
        text_add(text, "%s",
                 killer == SUBJECT_URN ? "caught by a bursting urn" : "impaled on spikes");
    }
}
