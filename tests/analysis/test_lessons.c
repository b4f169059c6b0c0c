/* Each lesson can be solved, and cannot be solved without its idea. */
#include <stdlib.h>
#include <string.h>

#include "analysis/lessons/lesson.h"
#include "engine/array.h"
#include "engine/tower/marks.h"
#include "support/test.h"

enum {
    STATES_MAX = 20000,
};

struct move {
    const struct game *before, *after;
    enum action action;
    const struct events *events;
};

static bool has_event(const struct move *move, enum event_kind kind)
{
    for (uint32_t i = 0; i < move->events->count; i++)
        if (move->events->list[i].kind == kind)
            return true;
    return false;
}

static bool strikes(const struct move *move)
{
    return has_event(move, EVENT_STRIKE);
}

static bool first_strikes(const struct move *move, uint32_t id)
{
    const struct crypt *before = &move->before->crypt;

    return crypt_living_wraiths(before) == before->wraith_count &&
           !wraith_is_alive(&move->after->crypt.wraiths[id]);
}

static bool first_strikes_the_lower(const struct move *move)
{
    return first_strikes(move, 1);
}

static bool first_strikes_the_left(const struct move *move)
{
    return first_strikes(move, 0);
}

static bool leaves_it_alive(const struct move *move)
{
    return has_event(move, EVENT_GATE) && crypt_living_wraiths(&move->after->crypt) == 1;
}

static bool enters_the_gate_beside_it(const struct move *move)
{
    const struct crypt *after = &move->after->crypt;

    return leaves_it_alive(move) && point_distance(after->wraiths[0].at, after->player) == 1;
}

static bool steps_away_from_the_gate(const struct move *move)
{
    const struct crypt *before = &move->before->crypt;
    struct distance_map map;

    distance_map_fill(&map, &before->open, before->gate);
    return distance_at(&map, move->after->crypt.player) > distance_at(&map, before->player);
}

static bool holds_it(const struct move *move)
{
    const struct wraith *wraith = &move->after->crypt.wraiths[0];

    return !has_event(move, EVENT_GATE) && wraith_is_alive(wraith) &&
           point_equal(wraith->at, move->before->crypt.wraiths[0].at);
}

static bool steps_off_a_mark(const struct move *move)
{
    return game_try(move->before, ACTION_WAIT).damage > 0 &&
           !point_equal(move->before->tower.player, move->after->tower.player);
}

static bool lunges(const struct move *move)
{
    return has_event(move, EVENT_MOVE) && has_event(move, EVENT_ATTACK);
}

static bool dashes(const struct move *move)
{
    return action_is_dash(move->action);
}

static bool slams_fully(const struct move *move)
{
    return move->action == ACTION_SLAM && move->before->tower.charge == 2;
}

static bool stuns(const struct move *move)
{
    return has_event(move, EVENT_STUN);
}

static bool burns_an_enemy(const struct move *move)
{
    for (uint32_t i = 0; i < move->events->count; i++)
        if (move->events->list[i].kind == EVENT_ENEMY_DIED &&
            move->events->list[i].detail == enemy_kind_subject(ENEMY_SNIPER, false))
            return true;
    return false;
}

static const struct {
    const char *key;
    bool (*uses_idea)(const struct move *move);
} ideas[] = {
    {"let-it-come", strikes},
    {"count", first_strikes_the_lower},
    {"walk-away", leaves_it_alive},
    {"gate", enters_the_gate_beside_it},
    {"lure", steps_away_from_the_gate},
    {"wall", holds_it},
    {"strike-one", first_strikes_the_left},
    {"one-at-a-time", steps_away_from_the_gate},
    {"marks", steps_off_a_mark},
    {"lunge", lunges},
    {"dash", dashes},
    {"slam", slams_fully},
    {"bull", stuns},
    {"crossfire", burns_an_enemy},
};

struct attempt {
    struct goal goal;
    bool (*is_barred)(const struct move *move);
    uint32_t seen_count;
    uint64_t seen[STATES_MAX];
};

/* Only the crypt's lessons have no limit on turns, and there the turn itself decides nothing. */
static bool is_new(struct attempt *attempt, struct game game)
{
    if (attempt->goal.turns > 0)
        return true;
    game.crypt.turn = game.crypt.floor_turn = 0;

    const uint64_t hash = game_hash(&game);

    for (uint32_t i = 0; i < attempt->seen_count; i++)
        if (attempt->seen[i] == hash)
            return false;
    assert_true(attempt->seen_count < STATES_MAX);
    attempt->seen[attempt->seen_count++] = hash;
    return true;
}

static bool can_be_met(struct attempt *attempt, const struct game *game, uint32_t turn)
{
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        struct game next = *game;
        struct events events;
        const enum goal_verdict verdict = goal_step(attempt->goal, turn, &next, action, &events);

        if ((verdict != GOAL_OPEN && verdict != GOAL_MET) ||
            (attempt->is_barred != NULL &&
             attempt->is_barred(&(struct move){game, &next, action, &events})))
            continue;
        if (verdict == GOAL_MET || (is_new(attempt, next) && can_be_met(attempt, &next, turn + 1)))
            return true;
    }
    return false;
}

static void each_answer_meets_its_goal_with_its_last_move(void **state)
{
    (void)state;
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        for (uint32_t i = 0; i < course_of(mode)->count; i++) {
            const struct lesson *lesson = &course_of(mode)->lessons[i];
            const struct line answer = lesson_answer(lesson);
            struct game game = lesson_board(mode, lesson);
            struct events events;

            for (uint32_t turn = 1; turn <= answer.length; turn++)
                if (goal_step(lesson->goal, turn, &game, answer.actions[turn - 1], &events) !=
                    (turn == answer.length ? GOAL_MET : GOAL_OPEN))
                    fail_msg("%s: move %u of the answer", lesson->key, turn);
        }
    }
}

static void no_line_that_ignores_the_idea_meets_the_goal(void **state)
{
    static struct attempt attempt;
    size_t next_idea = 0;

    (void)state;
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        for (uint32_t i = 0; i < course_of(mode)->count; i++, next_idea++) {
            const struct lesson *lesson = &course_of(mode)->lessons[i];
            const struct game game = lesson_board(mode, lesson);

            assert_in_range(next_idea, 0, COUNT_OF(ideas) - 1);
            assert_string_equal(lesson->key, ideas[next_idea].key);
            attempt = (struct attempt){.goal = lesson->goal};
            assert_true(can_be_met(&attempt, &game, 1));
            attempt = (struct attempt){lesson->goal, .is_barred = ideas[next_idea].uses_idea};
            if (can_be_met(&attempt, &game, 1))
                fail_msg("%s can be solved without its idea", lesson->key);
        }
    }
    assert_int_equal(next_idea, COUNT_OF(ideas));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_answer_meets_its_goal_with_its_last_move),
        cmocka_unit_test(no_line_that_ignores_the_idea_meets_the_goal),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
