#include "present/outlook.h"

#include "engine/array.h"
#include "engine/survey.h"
#include "present/presenter.h"

enum {
    HARM_REACH = 2, /* no step or wait is hurt by a mark that is further from the player */
};

struct verdict {
    struct point at;
    uint32_t damage;
    bool legal, warded, fatal;
};

static bool is_due(const struct scene *scene, struct point at)
{
    return point_on_grid(at) && scene_peek(scene, at)->damage > 0 &&
           scene_peek(scene, at)->turns == 1;
}

static bool is_due_within(const struct scene *scene, struct point centre, int32_t reach)
{
    for (int32_t dy = -reach; dy <= reach; dy++) {
        for (int32_t dx = abs(dy) - reach; dx <= reach - abs(dy); dx++) {
            if (is_due(scene, point_at(centre.x + dx, centre.y + dy)))
                return true;
        }
    }
    return false;
}

static struct verdict verdict_of(const struct game *game, struct point player, enum action action)
{
    struct verdict verdict = {
        .at = action_is_step(action) ? point_step(player, action_direction(action)) : player};
    struct game copy = *game;
    struct events events;

    events.count = 0;
    verdict.legal = game_step(&copy, action, &events) == REFUSAL_NONE;
    verdict.damage = events_damage(&events);
    for (const struct event *event = events.list; event < events.list + events.count; event++) {
        verdict.warded |= event->kind == EVENT_WARDED;
        verdict.fatal |= event->kind == EVENT_PLAYER_DIED;
    }
    return verdict;
}

/* A safe tile keeps the turns of a later blow. */
static void add_verdict(struct scene *scene, const struct verdict *verdict)
{
    struct scene_tile *tile = scene_tile_at(scene, verdict->at);
    const bool costly = verdict->damage > 0 || verdict->warded;

    tile->turns = costly || tile->damage == 0 ? 1 : tile->turns;
    tile->sign = costly ? SIGN_COST : SIGN_SAFE;
    tile->damage = (uint8_t)verdict->damage;
    tile->states |= verdict->fatal ? STATE_FATAL : 0;
}

void scene_add_moves(struct scene *scene, const struct game *game)
{
    static const enum action moves[] = {ACTION_UP, ACTION_DOWN, ACTION_LEFT, ACTION_RIGHT,
                                        ACTION_WAIT};
    const struct point player = game_standing(game).player;
    struct verdict verdicts[COUNT_OF(moves)];
    bool matters = is_due_within(scene, player, 1);

    if (!is_due_within(scene, player, HARM_REACH))
        return;
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        verdicts[i] = verdict_of(game, player, moves[i]);
        matters |= verdicts[i].damage > 0;
    }
    for (size_t i = 0; i < COUNT_OF(moves) && matters; i++) {
        if (verdicts[i].legal)
            add_verdict(scene, &verdicts[i]);
    }
}

/* The scene shows the enemy on one of the two tiles, and the arrow goes on the other. */
static void add_step(struct scene *scene, struct point from, struct point to, bool taken)
{
    const struct look *const look = scene_tile_at(scene, taken ? to : from)->actor;
    struct scene_tile *const tile = scene_tile_at(scene, taken ? from : to);
    const int32_t dx = to.x - from.x, dy = to.y - from.y;

    if (look == NULL || tile->actor != NULL)
        return;
    tile->stepper = look;
    tile->heading = abs(dx) >= abs(dy) ? point_at(sign_of(dx), 0) : point_at(0, sign_of(dy));
    tile->states |= STATE_STEP;
}

static void add_steps(struct scene *scene, const struct game *before, const struct game *after,
                      bool taken)
{
    const struct sightings were = survey_enemies(before), are = survey_enemies(after);

    for (const struct sighting *was = were.list; was < were.list + were.count; was++) {
        for (const struct sighting *is = are.list; is < are.list + are.count; is++) {
            /* A calm wraith's step is a roll, which the player is not told. */
            if (is->id == was->id && !tile_is(scene_tile_at(scene, was->at), STATE_CALM))
                add_step(scene, was->at, is->at, taken);
        }
    }
}

void scene_add_next_steps(struct scene *scene, const struct game *game)
{
    struct game after = *game;

    game_presenter(game)->stand_still(&after);
    add_steps(scene, game, &after, false);
}

void scene_add_steps_taken(struct scene *scene, const struct game *before, const struct game *after)
{
    add_steps(scene, before, after, true);
}
