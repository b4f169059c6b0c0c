#include "curses/draw/scene.h"

#include "engine/tower/marks.h"
#include "words/tower/names.h"

static void add_terrain(struct spot *spot, enum terrain terrain)
{
    static const struct {
        enum ground ground;
        enum thing item;
    } looks[] = {
        [TERRAIN_WALL] = {GROUND_WALL, THING_NONE},
        [TERRAIN_FLOOR] = {GROUND_FLOOR, THING_NONE},
        [TERRAIN_GAP] = {GROUND_GAP, THING_NONE},
        [TERRAIN_SPIKES] = {GROUND_FLOOR, THING_SPIKES},
        [TERRAIN_URN] = {GROUND_FLOOR, THING_URN},
        [TERRAIN_LIT_URN] = {GROUND_FLOOR, THING_LIT_URN},
    };

    spot->ground = (uint8_t)looks[terrain].ground;
    spot->item = (uint8_t)looks[terrain].item;
}

static enum sign sign_for(const struct threat *threat)
{
    static const enum sign signs[MARK_KIND_COUNT] = {
        [MARK_CLAW] = SIGN_CLAW,     [MARK_BOLT] = SIGN_BOLT,       [MARK_BURST] = SIGN_BURST,
        [MARK_SPIKES] = SIGN_SPIKES, [MARK_ARRIVAL] = SIGN_ARRIVAL, [MARK_PILLAR] = SIGN_PILLAR,
    };
    const struct point heading = threat->heading;

    if (threat->kind == MARK_RUSH && heading.x == 0)
        return heading.y < 0 ? SIGN_RUSH_UP : SIGN_RUSH_DOWN;
    if (threat->kind == MARK_RUSH)
        return heading.x < 0 ? SIGN_RUSH_LEFT : SIGN_RUSH_RIGHT;
    if (threat->kind == MARK_LASER && heading.x == 0)
        return SIGN_LASER_UPRIGHT;
    if (threat->kind == MARK_LASER)
        return heading.y == 0 ? SIGN_LASER_LEVEL : SIGN_LASER_SLANTED;
    return signs[threat->kind];
}

static void add_threat(struct spot *spot, const struct threat *threat, const struct tower *tower)
{
    if (threat->turns == 0)
        return;
    spot->sign = (uint8_t)sign_for(threat);
    spot->damage = threat->damage;
    spot->turns = threat->turns;
    spot->states |= threat->now >= tower->hp && tower->ward == 0 ? STATE_FATAL : 0;
}

static void add_enemy(struct scene *scene, const struct tower *tower, const struct enemy *enemy)
{
    struct spot *spot = scene_spot(scene, enemy->at);

    spot->actor = (uint8_t)(THING_WANDERER + enemy->kind);
    spot->hp = enemy->hp;
    spot->states &= (uint8_t)~STATE_FATAL;
    spot->states |= enemy->elite ? STATE_ELITE : 0;
    spot->states |= enemy->intent == INTENT_STUNNED ? STATE_STUNNED : 0;
    spot->states |= tower_regrows_in(tower, enemy) == 1 ? STATE_REGROWING : 0;
}

static enum thing thing_of_gift(struct gift gift)
{
    static const enum thing things[] = {
        [GIFT_NONE] = THING_NONE,       [GIFT_HEAL] = THING_POTION, [GIFT_GOLD] = THING_COIN,
        [GIFT_UPGRADE] = THING_UPGRADE, [GIFT_RELIC] = THING_RELIC,
    };

    return things[gift.kind];
}

static struct text new_label(struct scene *scene, struct point at, enum direction side,
                             enum ink ink)
{
    struct label *label = &scene->labels[scene->label_count++];

    *label = (struct label){.at = at, .side = side, .ink = ink};
    return text_in(label->text, sizeof label->text);
}

static enum direction outward_from(const struct tower *tower, struct point door)
{
    if (door.x == tower->bounds.least.x)
        return DIRECTION_LEFT;
    if (door.x == tower->bounds.most.x)
        return DIRECTION_RIGHT;
    return 2 * door.y < tower->bounds.least.y + tower->bounds.most.y ? DIRECTION_UP
                                                                     : DIRECTION_DOWN;
}

static void add_door(struct scene *scene, const struct tower *tower, const struct item *door)
{
    const struct plan *behind = &tower->exits[door->door];
    struct spot *spot = scene_spot(scene, door->at);

    spot->prize = (uint8_t)thing_of_gift(behind->reward);
    if (tower_fighting(tower)) {
        spot->item = THING_SHUT_DOOR;
        return;
    }

    struct text label = new_label(scene, door->at, outward_from(tower, door->at), INK_MESSAGE);
    const bool stairs = behind->place.floor != tower->plan.place.floor;

    spot->item = stairs ? THING_STAIRS : THING_DOOR;
    if (behind->role == ROOM_FIGHT && behind->reward.kind == GIFT_HEAL)
        text_add(&label, "Heal");
    else if (behind->role == ROOM_FIGHT)
        tower_add_gift(&label, tower, behind->reward);
    else
        text_add(&label, "%s", stairs ? "Stairs" : tower_role_name(behind->role));
}

static void add_item(struct scene *scene, const struct tower *tower, const struct item *item)
{
    if (item->kind == ITEM_DOOR) {
        add_door(scene, tower, item);
        return;
    }
    scene_spot(scene, item->at)->item =
        (uint8_t)(item->kind == ITEM_CHEST ? THING_CHEST : thing_of_gift(item->gift));
    if (item->kind == ITEM_GOOD) {
        struct text price = new_label(scene, item->at, DIRECTION_DOWN,
                                      item->price <= tower->gold ? INK_TITLE : INK_QUIET);

        text_add(&price, "$%d", item->price);
    }
}

void scene_add_tower(struct scene *scene, const struct tower *tower)
{
    struct forecast forecast;

    tower_forecast(tower, &forecast);
    for (struct point at = tower->bounds.least; at.y <= tower->bounds.most.y; at.y++) {
        for (at.x = tower->bounds.least.x; at.x <= tower->bounds.most.x; at.x++) {
            add_terrain(scene_spot(scene, at), tower_terrain_at(tower, at));
            add_threat(scene_spot(scene, at), &forecast.tiles[at.y][at.x], tower);
        }
    }
    for (uint32_t i = 0; i < TOWER_ITEMS_MAX; i++) {
        if (tower_item_shown(tower, &tower->items[i]))
            add_item(scene, tower, &tower->items[i]);
    }
    for (const struct bolt *bolt = tower->bolts; bolt < tower->bolts + tower->bolt_count; bolt++)
        scene_spot(scene, bolt_at(bolt))->actor = THING_BOLT;
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        if (enemy_present(&tower->enemies[id]))
            add_enemy(scene, tower, &tower->enemies[id]);
    }
    scene_spot(scene, tower->player)->states |= tower->charge > 0 ? STATE_CHARGED : 0;
}
