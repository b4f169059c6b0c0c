#include "render/board/scene.h"

#include <string.h>

#include "render/widgets/hud.h"

static void add_crypt(struct scene *scene, const struct crypt *crypt)
{
    for (int32_t y = 0; y < GRID_HEIGHT; y++) {
        for (int32_t x = 0; x < GRID_WIDTH; x++)
            scene->spots[y][x].ground =
                tile_set_has(&crypt->open, point_at(x, y)) ? GROUND_FLOOR : GROUND_WALL;
    }
    for (const struct crypt_item *item = crypt->items; item < crypt->items + CRYPT_ITEMS_MAX;
         item++) {
        if (item->kind != CRYPT_ITEM_NONE)
            scene_tile_at(scene, item->at)->item =
                item->kind == CRYPT_ITEM_GOLD ? THING_COIN : THING_POTION;
    }
    scene_tile_at(scene, crypt->gate)->item = THING_GATE;
    for (uint32_t id = 0; id < crypt->wraith_count; id++) {
        if (crypt_wraith_alive(crypt, id))
            scene_tile_at(scene, crypt->wraiths[id].at)->actor =
                crypt_within_chase(crypt, crypt->wraiths[id].at) ? THING_WRAITH : THING_CALM_WRAITH;
    }
}

static enum sign advice_for(const struct view *view, enum action action)
{
    const struct prospect *prospect = &view->prospects[action];

    if (prospect->hinted)
        return SIGN_HINT_UP + action_direction(action);
    if (action_is_dash(action) != (view->focus == FOCUS_AIM))
        return SIGN_NONE;
    if (prospect->trap)
        return SIGN_TRAP;
    return action_is_dash(action) ? SIGN_LANDING : SIGN_NONE;
}

/* The tower's marks already say what a move costs, and advice never hides one that is due. */
static void add_prospect(struct scene *scene, const struct view *view, enum action action)
{
    const struct prospect *prospect = &view->prospects[action];
    struct scene_tile *spot = scene_tile_at(scene, prospect->tile);
    const enum sign advice = advice_for(view, action);
    const bool aimed = action_is_dash(action) && view->focus == FOCUS_AIM;

    if (prospect->damage > 0 && (view->game->setup.mode == MODE_CRYPT || aimed)) {
        spot->sign = SIGN_COST;
        spot->damage = (uint8_t)prospect->damage;
        spot->turns = 1;
        spot->states |= prospect->fatal ? STATE_FATAL : 0;
    } else if (advice != SIGN_NONE && prospect->damage == 0) {
        spot->sign = (uint8_t)advice;
        spot->damage = spot->turns = 0;
        spot->states &= (uint8_t)~STATE_FATAL;
    }
}

static void add_path(struct scene *scene, const struct tile_set *path)
{
    for (int32_t y = 0; y < GRID_HEIGHT; y++) {
        for (int32_t x = 0; x < GRID_WIDTH; x++) {
            if (tile_set_has(path, point_at(x, y)) && scene->spots[y][x].sign == SIGN_NONE)
                scene->spots[y][x].sign = SIGN_PATH;
        }
    }
}

void scene_set(struct scene *scene, struct draw_context *context, const struct view *view)
{
    const struct game *game = game_on_show(view);
    const struct standing standing = game_standing(game);
    struct scene_tile *player = scene_tile_at(scene, standing.player);

    memset(scene, 0, sizeof *scene);
    if (game->setup.mode == MODE_TOWER)
        scene_add_tower(scene, &game->tower);
    else
        add_crypt(scene, &game->crypt);
    player->actor = THING_PLAYER;
    player->states |= on_last_heart(&standing) ? STATE_LAST_HEART : 0;
    if (view->preview != NULL)
        return;
    for (enum action action = ACTION_UP; action <= ACTION_DASH_RIGHT; action++) {
        if (view->prospects[action].legal)
            add_prospect(scene, view, action);
    }
    if (view->replay != NULL)
        add_path(scene, &view->replay->path);
    if (view->focus == FOCUS_LOOK)
        scene_tile_at(scene, view->cursor)->states |= STATE_LOOKED_AT;
    if (context->motion && view->panel == NULL)
        scene_add_motion(scene, context, view->last_turn);
}
