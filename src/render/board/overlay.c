#include "render/board/board.h"

#include "present/outlook.h"
#include "present/presenter.h"
#include "render/widgets/widgets.h"

static bool is_aimed(const struct view *view, enum action action)
{
    return view->focus == FOCUS_AIM &&
           (view->aims_tool ? action_is_use(action) : action_is_dash(action));
}

static enum sign advice_for(const struct view *view, enum action action)
{
    const struct prospect *prospect = &view->prospects[action];

    if (prospect->hinted)
        return SIGN_HINT_UP + action_direction(action);
    if (view->focus == FOCUS_AIM ? !is_aimed(view, action) : !action_is_step(action))
        return SIGN_NONE;
    if (prospect->trap)
        return SIGN_TRAP;
    if (action_is_use(action))
        return SIGN_SAFE;
    return action_is_dash(action) ? SIGN_LANDING : SIGN_NONE;
}

static void put_advice(struct scene *scene, struct point at, enum sign sign)
{
    struct scene_tile *tile = scene_tile_at(scene, at);

    tile->sign = (uint8_t)sign;
    tile->damage = tile->turns = 0;
    tile->states &= (uint16_t)~STATE_FATAL;
}

/* Where a mode has marks, scene_add_moves shows what a step costs. Advice never hides a cost. */
static void add_prospect(struct scene *scene, const struct view *view, enum action action)
{
    const struct prospect *prospect = &view->prospects[action];
    struct scene_tile *tile = scene_tile_at(scene, prospect->tile);
    const enum sign advice = advice_for(view, action);
    const bool aimed = is_aimed(view, action);

    if (prospect->damage > 0 && (!game_class(view->game)->has_marks || aimed)) {
        tile->sign = SIGN_COST;
        tile->damage = (uint8_t)prospect->damage;
        tile->turns = 1;
        tile->states |= prospect->fatal ? STATE_FATAL : 0;
    } else if (advice != SIGN_NONE && prospect->damage == 0) {
        put_advice(scene, prospect->tile, advice);
    }
}

static void add_path(struct scene *scene, const struct tile_set *path)
{
    for (struct point at = BEFORE_ALL_TILES; tile_set_next(path, &at);) {
        if (scene_peek(scene, at)->sign == SIGN_NONE)
            scene_tile_at(scene, at)->sign = SIGN_PATH;
    }
}

static void add_mistake(struct scene *scene, const struct replay_status *replay)
{
    const struct marked_move *held = &replay->held;

    if (replay->played.shown)
        put_advice(scene, replay->played.tile, SIGN_TRAP);
    if (held->shown && action_has_direction(held->action))
        put_advice(scene, held->tile, SIGN_HINT_UP + action_direction(held->action));
}

static void add_look(struct scene *scene, const struct view *view)
{
    struct scene_tile *tile = scene_tile_at(scene, view->cursor);

    scene_add_next_steps(scene, view->game);
    tile->states |= STATE_LOOKED_AT;
    if (tile->damage > 0 && tile->actor == NULL && tile->sign != SIGN_SAFE) {
        tile->sign = SIGN_COST;
        tile->turns = 1;
        tile->states &= (uint16_t)~STATE_STEP;
    }
}

static bool has_actor_beside(const struct scene *scene, struct point at)
{
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        if (scene_peek(scene, point_step(at, way))->actor != NULL)
            return true;
    }
    return false;
}

void scene_of_view(struct scene *scene, struct draw_context *context, const struct view *view)
{
    const struct game *game = game_on_show(view);
    const struct standing standing = game_standing(game);

    scene_of_game(scene, game);
    scene_tile_at(scene, standing.player)->states |=
        on_last_heart(&standing) ? STATE_LAST_HEART : 0;
    if (game_class(game)->has_marks && view->focus != FOCUS_AIM && view->ending == NULL)
        scene_add_moves(scene, game);
    if (view->preview != NULL) {
        scene_add_steps_taken(scene, view->game, game);
        return;
    }
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++) {
        if (action_has_direction(action) && view->prospects[action].legal)
            add_prospect(scene, view, action);
    }
    /* Beside an enemy, the cost of a wait is plain, and would read as that of the strike. */
    if (!game_class(game)->has_marks && view->prospects[ACTION_WAIT].damage > 0 &&
        !has_actor_beside(scene, standing.player))
        add_prospect(scene, view, ACTION_WAIT);
    if (view->replay != NULL) {
        add_path(scene, &view->replay->path);
        add_mistake(scene, view->replay);
    }
    if (view->focus == FOCUS_LOOK)
        add_look(scene, view);
    if (context->motion && view->panel == NULL)
        scene_add_motion(scene, context, view);
}
