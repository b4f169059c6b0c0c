#include "render/board/scene.h"

#include "engine/tower/marks.h"
#include "present/tower/names.h"

static void add_terrain(struct scene_tile *spot, enum terrain terrain)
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

static void add_threat(struct scene_tile *spot, const struct threat *threat,
                       const struct tower *tower)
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
    struct scene_tile *spot = scene_tile_at(scene, enemy->at);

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

static bool is_on_offer(const struct tower *tower, const struct item *item)
{
    return tower_item_shown(tower, item) && (item->kind == ITEM_GOOD || item->kind == ITEM_RELIC);
}

/* From 1, and from left to right. */
static uint8_t number_on_offer(const struct tower *tower, const struct item *item)
{
    uint8_t number = 1;

    for (const struct item *other = tower->items; other < tower->items + TOWER_ITEMS_MAX; other++) {
        const bool before = other->at.x == item->at.x ? other < item : other->at.x < item->at.x;

        if (before && is_on_offer(tower, other))
            number++;
    }
    return number;
}

static enum thing thing_of_door(const struct tower *tower, const struct item *door)
{
    if (tower_fighting(tower))
        return THING_SHUT_DOOR;
    return tower->exits[door->door].place.floor == tower->plan.place.floor ? THING_DOOR
                                                                           : THING_STAIRS;
}

struct scene_tile tile_of_item(const struct tower *tower, const struct item *item)
{
    struct scene_tile spot = {.ground = GROUND_FLOOR};

    if (item->kind == ITEM_DOOR) {
        spot.item = (uint8_t)thing_of_door(tower, item);
        spot.prize = (uint8_t)thing_of_gift(tower->exits[item->door].reward);
    } else {
        spot.item = (uint8_t)(item->kind == ITEM_CHEST ? THING_CHEST : thing_of_gift(item->gift));
        spot.number = is_on_offer(tower, item) ? number_on_offer(tower, item) : 0;
    }
    return spot;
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

static void label_door(struct scene *scene, const struct tower *tower, const struct item *door)
{
    const struct plan *behind = &tower->exits[door->door];
    const bool stairs = thing_of_door(tower, door) == THING_STAIRS;
    struct text label = new_label(scene, door->at, outward_from(tower, door->at), INK_MESSAGE);

    if (behind->role == ROOM_FIGHT && behind->reward.kind == GIFT_HEAL)
        text_add(&label, "Heal");
    else if (behind->role == ROOM_FIGHT)
        tower_add_gift(&label, tower, behind->reward);
    else
        text_add(&label, "%s", stairs ? "Stairs" : tower_role_name(behind->role));
}

static void label_price(struct scene *scene, const struct tower *tower, const struct item *good)
{
    struct text price = new_label(scene, good->at, DIRECTION_DOWN,
                                  good->price <= tower->gold ? INK_TITLE : INK_QUIET);

    text_add(&price, "$%d", good->price);
}

static void add_item(struct scene *scene, const struct tower *tower, const struct item *item)
{
    const struct scene_tile alone = tile_of_item(tower, item);
    struct scene_tile *spot = scene_tile_at(scene, item->at);

    spot->item = alone.item;
    spot->prize = alone.prize;
    spot->number = alone.number;
    if (item->kind == ITEM_DOOR && !tower_fighting(tower))
        label_door(scene, tower, item);
    else if (item->kind == ITEM_GOOD)
        label_price(scene, tower, item);
}

static void add_bolt(struct scene *scene, const struct bolt *bolt)
{
    struct scene_tile *spot = scene_tile_at(scene, bolt_at(bolt));

    spot->actor = THING_BOLT;
    spot->heading = ray_at((struct ray){.slope = bolt->ray.slope}, 1);
}

/* The walls that are not joined to the rock around the room, which is never as large as the grid.
 */
static struct tile_set pillars_in(const struct scene *scene)
{
    const struct point rock = point_at(GRID_WIDTH - 2, GRID_HEIGHT - 2);
    struct tile_set walls = {0};

    for (int32_t y = 1; y <= rock.y; y++) {
        for (int32_t x = 1; x <= rock.x; x++) {
            if (scene->spots[y][x].ground == GROUND_WALL)
                tile_set_add(&walls, point_at(x, y));
        }
    }

    const struct tile_set joined = tile_set_reachable(&walls, rock);

    return tile_set_without(&walls, &joined);
}

void scene_add_tower(struct scene *scene, const struct tower *tower)
{
    struct forecast forecast;

    tower_forecast(tower, &forecast);
    for (struct point at = tower->bounds.least; at.y <= tower->bounds.most.y; at.y++) {
        for (at.x = tower->bounds.least.x; at.x <= tower->bounds.most.x; at.x++) {
            add_terrain(scene_tile_at(scene, at), tower_terrain_at(tower, at));
            add_threat(scene_tile_at(scene, at), &forecast.tiles[at.y][at.x], tower);
        }
    }
    scene->pillars = pillars_in(scene);
    for (uint32_t i = 0; i < TOWER_ITEMS_MAX; i++) {
        if (tower_item_shown(tower, &tower->items[i]))
            add_item(scene, tower, &tower->items[i]);
    }
    for (const struct bolt *bolt = tower->bolts; bolt < tower->bolts + tower->bolt_count; bolt++)
        add_bolt(scene, bolt);
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        if (enemy_present(&tower->enemies[id]))
            add_enemy(scene, tower, &tower->enemies[id]);
    }
    scene_tile_at(scene, tower->player)->states |= tower->charge > 0 ? STATE_CHARGED : 0;
}
