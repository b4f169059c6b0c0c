/* What went wrong in a mistake, found by playing moves on copies, and the sentences that say so. */
#include <inttypes.h>
#include <string.h>

#include "analysis/review.h"
#include "present/presenter.h"

enum {
    NAME_BYTES = 64,
};

/* An action played on a copy. */
struct tried_move {
    enum action action;
    enum refusal refusal;
    bool moved; /* by the action itself: being dragged does not count */
    bool struck, broke_through;
    struct event blow; /* the first that cost HP; its amount is 0 if none did */
};

/* A position in which every move costs HP. */
struct corner {
    struct game game;
    action_set walled;     /* the steps that are refused */
    struct event blows[2]; /* by the first two attackers */
    uint32_t attackers;    /* up to 2 */
    bool lacks_dash;
};

static bool is_strike(const struct event *event)
{
    return event->kind == EVENT_STRIKE || event->kind == EVENT_ATTACK;
}

static bool is_own_move(const struct event *event)
{
    return event->kind == EVENT_MOVE || event->kind == EVENT_DASH || event->kind == EVENT_CARRIED;
}

static struct tried_move try_move(const struct game *game, enum action action)
{
    struct game after = *game;
    struct events events;
    struct tried_move move = {.action = action};

    events.count = 0;
    move.refusal = game_step(&after, action, &events);
    move.broke_through = events.count > 0 && events.list[0].kind == EVENT_TERRAIN;
    for (uint32_t i = 0; i < events.count; i++) {
        move.moved |= is_own_move(&events.list[i]);
        move.struck |= is_strike(&events.list[i]);
    }
    if (first_blow(&events) != NULL)
        move.blow = *first_blow(&events);
    return move;
}

static struct tried_move try_move_at(struct history *history, uint32_t step, enum action action)
{
    struct game game;

    history_seek(history, step, &game, NULL);
    return try_move(&game, action);
}

static bool same_attacker(const struct event *a, const struct event *b)
{
    return a->subject == b->subject && a->id == b->id;
}

static struct corner corner_of(struct history *history, const struct hit *hit)
{
    struct corner corner = {0};

    history_seek(history, hit->step, &corner.game, NULL);
    for (uint32_t i = 0; i < hit->last_stand.length; i++)
        game_step(&corner.game, hit->last_stand.actions[i], NULL);
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        const struct tried_move move = try_move(&corner.game, action);
        const bool hurts = move.blow.amount > 0;

        corner.lacks_dash |= move.refusal == REFUSAL_DASH_NOT_READY;
        if (action_is_step(action) && move.refusal != REFUSAL_NONE)
            corner.walled |= action_set_of(action);
        if (hurts && (corner.attackers == 0 ||
                      (corner.attackers == 1 && !same_attacker(&move.blow, &corner.blows[0]))))
            corner.blows[corner.attackers++] = move.blow;
    }
    return corner;
}

enum hit_kind mistake_kind(struct history *history, const struct hit *hit)
{
    if (hit->fork == hit->step)
        return try_move_at(history, hit->step, hit->played).moved ? HIT_STEPPED_IN : HIT_STOOD;

    const struct corner corner = corner_of(history, hit);

    if (action_is_dash(hit->played) && corner.lacks_dash)
        return HIT_DASH_SPENT;
    return corner.attackers > 1 ? HIT_SURROUNDED : HIT_DEAD_END;
}

const char *hit_kind_name(enum hit_kind kind)
{
    static const char *const names[HIT_KIND_COUNT] = {
        [HIT_STEPPED_IN] = "Stepped into a blow",
        [HIT_STOOD] = "Stayed in a blow's way",
        [HIT_DEAD_END] = "Went into a dead end",
        [HIT_SURROUNDED] = "Got surrounded",
        [HIT_DASH_SPENT] = "Dashed too soon",
        [HIT_ROLL] = "Decided by a hidden roll",
        [HIT_UNAVOIDABLE] = "Could no longer be avoided",
    };

    return names[kind];
}

/* Begins a sentence: "Going left", "Striking up", "Charging". */
static void add_move(struct text *text, const struct tried_move *move)
{
    static const char *const undirected[ACTION_COUNT] = {
        [ACTION_CHARGE] = "Charging",
        [ACTION_SLAM] = "Slamming",
        [ACTION_WAIT] = "Waiting",
        [ACTION_TAKE] = "Taking",
    };
    static const char *const aims[DIRECTION_COUNT] = {"upward", "downward", "to the left",
                                                      "to the right"};
    const char *verb = move->struck ? "Striking" : "Going";

    if (action_is_dash(move->action))
        verb = "Dashing";
    if (!action_has_direction(move->action))
        text_add(text, "%s", undirected[move->action]);
    else if (action_is_use(move->action) || move->broke_through)
        text_add(text, "%s %s", move->broke_through ? "Breaking through" : "Using your tool",
                 aims[action_direction(move->action)]);
    else
        text_add(text, "%s %s", verb, action_name(action_step(action_direction(move->action))));
}

static bool has_several(action_set actions)
{
    return (actions & (actions - 1)) != 0;
}

/* "up, down and left" */
static void add_steps(struct text *text, action_set steps)
{
    for (enum action step = ACTION_UP; steps != 0; step++) {
        if (!action_set_has(steps, step))
            continue;
        steps &= (action_set)~action_set_of(step);
        text_add(text, "%s", action_name(step));
        if (steps != 0)
            text_add(text, "%s", has_several(steps) ? ", " : " and ");
    }
}

static void add_attacker(struct text *text, const struct game *game, const struct event *blow)
{
    game_presenter(game)->attacker(text, blow->subject);
}

static void tell_own_blow(struct text *text, const struct game *game, const struct tried_move *move)
{
    const bool adjacent = point_distance(move->blow.from, move->blow.to) <= 1;

    if (game_class(game)->has_marks) {
        text_add(text, " %s you on a tile marked by ", move->moved ? "put" : "kept");
        add_attacker(text, game, &move->blow);
    } else if (move->moved && adjacent) {
        text_add(text, " put you beside ");
        add_attacker(text, game, &move->blow);
        text_add(text, ", so it got the first blow");
    } else {
        text_add(text, " %s you within reach of ", move->moved ? "put" : "kept");
        add_attacker(text, game, &move->blow);
    }
}

/* "a Bull and a Wanderer", "a Bull and another Bull" */
static void add_attackers(struct text *text, const struct corner *corner)
{
    struct text second = TEXT_OF_SIZE(NAME_BYTES);

    add_attacker(text, &corner->game, &corner->blows[0]);
    if (corner->attackers < 2)
        return;
    add_attacker(&second, &corner->game, &corner->blows[1]);
    if (corner->blows[0].subject == corner->blows[1].subject)
        text_add(text, " and another%s", second.bytes + strcspn(second.bytes, " "));
    else
        text_add(text, " and %s", second.bytes);
}

/* A corner that the player was hit before reaching is told in the present tense. */
static void tell_corner(struct text *text, const struct corner *corner, bool past)
{
    static const char *const to_be[2][2] = {{"is", "are"}, {"was", "were"}};

    if (corner->walled != 0) {
        add_steps(text, corner->walled);
        text_add(text, " %s blocked", to_be[past][has_several(corner->walled)]);
    }
    if (corner->attackers == 0)
        return;
    text_add(text, "%s", corner->walled != 0 ? ", and " : "");
    if (game_class(&corner->game)->has_marks) {
        text_add(text, "every tile in reach %s marked by ", to_be[past][0]);
        add_attackers(text, corner);
        return;
    }
    text_add(text, "any %smove %s ", corner->walled != 0 ? "other " : "", past ? "gave" : "gives");
    if (corner->attackers > 1)
        text_add(text, "one of them");
    else
        add_attackers(text, corner);
    text_add(text, " the first blow");
}

static void tell_trap(struct text *text, struct history *history, const struct hit *hit)
{
    static const char *const traps[HIT_KIND_COUNT] = {
        [HIT_DEAD_END] = "led to a dead end",
        [HIT_SURROUNDED] = "let enemies close in",
        [HIT_DASH_SPENT] = "spent the dash too soon",
    };
    const struct corner corner = corner_of(history, hit);
    const uint32_t later = hit->step - hit->fork + hit->last_stand.length;

    text_add(text, " %s: %" PRIu32 " turn%s later, ", traps[hit->kind], later, words_plural(later));
    tell_corner(text, &corner, hit->last_stand.length == 0);
}

static void tell_unavoidable(struct text *text, struct history *history, const struct hit *hit)
{
    const struct tried_move move = try_move_at(history, hit->step, hit->played);
    struct game game;

    history_seek(history, hit->step, &game, NULL);
    text_add(text, "This hit by ");
    add_attacker(text, &game, &move.blow);
    text_add(text, " could no longer be avoided: every line was hit then, or within %d turns.",
             REVIEW_TURNS_AFTER);
}

void hit_tell_why(struct text *text, struct history *history, const struct hit *hit)
{
    struct game game;

    if (!hit_has_line(hit)) {
        tell_unavoidable(text, history, hit);
        return;
    }
    history_seek(history, hit->fork, &game, NULL);

    const struct tried_move move = try_move(&game, hit->played);

    add_move(text, &move);
    if (hit->kind == HIT_ROLL)
        text_add(text, " was no mistake: a roll that you could not see decided this hit");
    else if (hit->fork == hit->step)
        tell_own_blow(text, &game, &move);
    else
        tell_trap(text, history, hit);
    text_add(text, ".");
}

static bool defeats(const struct events *events, const struct event *blow)
{
    for (uint32_t i = 0; i < events->count; i++) {
        const struct event *event = &events->list[i];

        if ((event->kind == EVENT_STRIKE || event->kind == EVENT_ENEMY_DIED) &&
            same_attacker(event, blow))
            return true;
    }
    return false;
}

/* Plays the line on `game`. Returns the turn of it that defeats the attacker, from 1, or 0. */
static uint32_t play_line(struct game *game, const struct hit *hit, const struct event *blow)
{
    uint32_t defeated_in = 0;
    struct events events;

    for (uint32_t i = 0; i < hit->line.length; i++) {
        events.count = 0;
        game_step(game, hit->line.actions[i], &events);
        if (defeated_in == 0 && defeats(&events, blow))
            defeated_in = i + 1;
    }
    return defeated_in;
}

void hit_tell_line(struct text *text, struct history *history, const struct hit *hit)
{
    const enum action hurtful = history_action(history, hit->step + 1);
    const struct event blow = try_move_at(history, hit->step, hurtful).blow;
    const uint32_t length = hit->line.length;
    struct game game;

    history_seek(history, hit->fork, &game, NULL);

    const struct tried_move move = try_move(&game, hit->line.actions[0]);
    const uint32_t passed = game_standing(&game).passed;
    const uint32_t defeated_in = play_line(&game, hit, &blow);

    add_move(text, &move);
    if (game_standing(&game).passed > passed)
        text_add(text, " %s unhurt in %" PRIu32 ".",
                 game_class(&game)->has_rooms ? "clears the room" : "reaches the gate", length);
    else if (defeated_in == 1)
        text_add(text, " defeats the attacker first.");
    else if (defeated_in > 1)
        text_add(text, " holds, and you defeat the attacker %" PRIu32 " turn%s later.",
                 defeated_in - 1, words_plural(defeated_in - 1));
    else
        text_add(text, " keeps you unhurt for %" PRIu32 " turns.", length);
}

void line_list(struct text *text, const uint8_t *actions, uint32_t length)
{
    for (uint32_t i = 0, repeats = 1; i < length; i += repeats) {
        for (repeats = 1; i + repeats < length && actions[i + repeats] == actions[i];)
            repeats++;
        text_add(text, "%s%s", i > 0 ? ", " : "", action_name(actions[i]));
        if (repeats > 1)
            text_add(text, " ×%" PRIu32, repeats);
    }
}

void hit_report(struct text *text, struct history *history, const struct hit *hit)
{
    struct game game;

    history_seek(history, hit->step, &game, NULL);
    game_presenter(&game)->stage(text, &game);
    text_add(text, ", turn %" PRIu32 ": lost %" PRIu32 " HP", hit->turn, hit->damage);
    if (hit->fork != hit->step)
        text_add(text, ", traced to turn %" PRIu32, hit_fork_turn(hit));
    text_add(text, "\n  ");
    hit_tell_why(text, history, hit);
    if (!hit_has_line(hit))
        return;
    text_add(text, "\n  ");
    hit_tell_line(text, history, hit);
    text_add(text, " The line: ");
    line_list(text, hit->line.actions, hit->line.length);
    text_add(text, ".");
}
