
#include "present/tower/rows.h"
#include "present/tower/words.h"

enum {
    PHASE_WAVE_REACH = 4,
};

_Static_assert((int)TOWER_ITEMS_MAX <= (int)LABELS_MAX, "any item may have a label");

static enum sign sign_for(const struct threat *threat)
{
    static const enum sign signs[MARK_KIND_COUNT] = {
        [MARK_CLAW] = SIGN_CLAW,     [MARK_BOLT] = SIGN_BOLT,       [MARK_BURST] = SIGN_BURST,
        [MARK_SPIKES] = SIGN_SPIKES, [MARK_ARRIVAL] = SIGN_ARRIVAL, [MARK_PILLAR] = SIGN_PILLAR,
        [MARK_WEB] = SIGN_WEB,       [MARK_POUNCE] = SIGN_CLAW,     [MARK_ENGULF] = SIGN_CLAW,
        [MARK_WALL] = SIGN_PILLAR,   [MARK_PIT] = SIGN_PIT,         [MARK_TREMOR] = SIGN_BURST,
        [MARK_HATCH] = SIGN_ARRIVAL, [MARK_SHIELD] = SIGN_SHIELD,   [MARK_LINK] = SIGN_LINK,
        [MARK_FALL] = SIGN_PIT,
    };
    const bool arrow =
        threat->kind == MARK_RUSH || threat->kind == MARK_THRUST || threat->kind == MARK_HOOK;

    /* A hook's arrows show the way that it will drag. */
    const struct point heading = threat->kind == MARK_HOOK
                                     ? point_at(-threat->heading.x, -threat->heading.y)
                                     : threat->heading;

    if (arrow && heading.x == 0)
        return heading.y < 0 ? SIGN_RUSH_UP : SIGN_RUSH_DOWN;
    if (arrow)
        return heading.x < 0 ? SIGN_RUSH_LEFT : SIGN_RUSH_RIGHT;
    if (threat->kind == MARK_LASER && heading.x == 0)
        return SIGN_LASER_UPRIGHT;
    if (threat->kind == MARK_LASER)
        return heading.y == 0 ? SIGN_LASER_LEVEL : SIGN_LASER_SLANTED;
    return signs[threat->kind];
}

static void add_threat(struct scene_tile *tile, const struct threat *threat)
{
    tile->sign = (uint8_t)sign_for(threat);
    tile->damage = threat->damage;
    tile->turns = threat->turns;
}

struct scene_tile tile_of_enemy(const struct enemy *enemy)
{
    const bool counts_down = enemy->lifeless || enemy->intent == INTENT_FALLEN;
    const bool helpless = enemy->intent == INTENT_STUNNED || enemy->intent == INTENT_FLEEING;
    struct scene_tile tile = {.actor = &enemy_row(enemy->kind)->look,
                              .hp = counts_down ? enemy->timer : enemy->hp,
                              .states = helpless ? STATE_STUNNED : 0};

    if (enemy->intent == INTENT_FALLEN)
        tile.actor = object_rows[OBJECT_FALLEN].look;
    else if (enemy->elite)
        tile.states |= STATE_ELITE;
    return tile;
}

static void add_enemy(struct scene *scene, const struct tower *tower, const struct enemy *enemy)
{
    const struct scene_tile alone = tile_of_enemy(enemy);

    for (int32_t corner = 0; corner < (enemy->large ? 4 : 1); corner++) {
        struct scene_tile *tile =
            scene_tile_at(scene, point_add(enemy->at, point_at(corner % 2, corner / 2)));

        tile->actor = alone.actor;
        tile->hp = alone.hp;
        tile->part = (uint8_t)(enemy->large ? PART_TOP_LEFT + corner : PART_WHOLE);
        tile->states |= alone.states;
        tile->states |= tower_is_warded(tower, enemy) ? STATE_WARDED : 0;
        tile->states |= tower_regrows_in(tower, enemy) == 1 ? STATE_REGROWING : 0;
    }
}

/* Only for the blows that are due, since an enemy has time to walk out of a later one. */
static void add_targets(struct scene *scene, const struct tower *tower)
{
    struct marks marks;

    tower_marks(tower, &marks);
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        const struct enemy *const enemy = &tower->enemies[id];
        bool hit = false;

        if (!enemy_present(enemy))
            continue;
        for (const struct mark *mark = marks.list; mark < marks.list + marks.count; mark++)
            hit = hit || (mark->turns == 1 && mark_hits_enemy(mark, tower, id));
        for (int32_t corner = 0; hit && corner < (enemy->large ? 4 : 1); corner++)
            scene_tile_at(scene, point_add(enemy->at, point_at(corner % 2, corner / 2)))->states |=
                STATE_TARGETED;
    }
}

static const struct look *look_of_gift(struct gift gift)
{
    static const enum object objects[] = {
        [GIFT_HEAL] = OBJECT_HEALING,
        [GIFT_GOLD] = OBJECT_GOLD,
        [GIFT_UPGRADE] = OBJECT_UPGRADE,
        [GIFT_RELIC] = OBJECT_RELIC,
    };

    if (gift.kind == GIFT_TOOL)
        return object_rows[OBJECT_SPEAR + gift.which - TOOL_SPEAR].look;
    return gift.kind == GIFT_NONE ? NULL : object_rows[objects[gift.kind]].look;
}

static bool is_on_offer(const struct tower *tower, const struct item *item)
{
    return tower_item_shown(tower, item) && (item->kind == ITEM_GOOD || item->kind == ITEM_RELIC);
}

/* The offers are numbered from left to right, starting at 1. */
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

static enum object object_of_door(const struct tower *tower, const struct item *door)
{
    if (tower_fighting(tower))
        return OBJECT_SHUT_DOOR;
    return tower->exits[door->door].place.floor == tower->plan.place.floor ? OBJECT_DOOR
                                                                           : OBJECT_STAIRS;
}

struct scene_tile tile_of_item(const struct tower *tower, const struct item *item)
{
    struct scene_tile tile = {.ground = GROUND_FLOOR};

    if (item->kind == ITEM_DOOR) {
        const struct plan *const behind = &tower->exits[item->door];

        tile.item = object_rows[object_of_door(tower, item)].look;
        tile.prize = behind->objective != OBJECTIVE_NONE
                         ? object_rows[OBJECT_RELIC].look
                         : look_of_gift(tower_chest_gift(tower, behind->reward));
    } else {
        tile.item =
            item->kind == ITEM_CHEST ? object_rows[OBJECT_CHEST].look : look_of_gift(item->gift);
        tile.number = is_on_offer(tower, item) ? number_on_offer(tower, item) : 0;
    }
    return tile;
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
    const bool stairs = object_of_door(tower, door) == OBJECT_STAIRS;
    struct text label = new_label(scene, door->at, outward_from(tower, door->at), INK_MESSAGE);

    if (behind->role == ROOM_FIGHT && behind->reward.kind == GIFT_HEAL)
        text_add(&label, "Heal");
    else if (behind->reward.kind != GIFT_NONE)
        tower_add_gift(&label, tower, tower_chest_gift(tower, behind->reward));
    else
        text_add(&label, "%s", stairs ? "Stairs" : tower_plan_name(behind));
}

static void label_price(struct scene *scene, const struct tower *tower, const struct item *good)
{
    struct text price = new_label(scene, good->at, DIRECTION_DOWN,
                                  good->price <= tower->gold ? INK_TITLE : INK_QUIET);

    if (good->blood > 0)
        text_add(&price, "%dHP", good->blood);
    else
        text_add(&price, "$%d", good->price);
}

static void add_item(struct scene *scene, const struct tower *tower, const struct item *item)
{
    const struct scene_tile alone = tile_of_item(tower, item);
    struct scene_tile *tile = scene_tile_at(scene, item->at);

    tile->item = alone.item;
    tile->prize = alone.prize;
    tile->number = alone.number;
    if (item->kind == ITEM_DOOR && !tower_fighting(tower))
        label_door(scene, tower, item);
    else if (item->kind == ITEM_GOOD)
        label_price(scene, tower, item);
}

/* Outlines the square in which the player keeps the lantern alight. */
static void add_lantern_reach(struct scene *scene, const struct tower *tower)
{
    const int32_t reach = tower_rules_of(tower)->lantern_reach;

    for (struct point at = tower->bounds.least; at.y < tower->bounds.most.y; at.y++) {
        for (at.x = tower->bounds.least.x; at.x < tower->bounds.most.x; at.x++) {
            if (point_span(point_between(at, tower->objective.sites[0])) == reach &&
                tile_set_has(&tower->vacant, at) && !point_equal(at, tower->player) &&
                tile_is_bare(scene_peek(scene, at)))
                scene_tile_at(scene, at)->sign = SIGN_PATH;
        }
    }
}

static void add_fixtures(struct scene *scene, const struct tower *tower)
{
    if (tower_objective_is(tower, OBJECTIVE_LANTERN))
        add_lantern_reach(scene, tower);
    for (uint32_t index = 0; index < TOWER_FIXTURES; index++) {
        const struct fixture fixture = tower_fixture(tower, index);

        if (fixture.row != NULL && tile_set_has(&tower->open, fixture.at))
            scene_tile_at(scene, fixture.at)->item = fixture.row->look;
    }
}

static void add_bolt(struct scene *scene, const struct bolt *bolt)
{
    struct scene_tile *tile = scene_tile_at(scene, bolt_at(bolt));

    tile->actor = object_rows[OBJECT_BOLT].look;
    tile->heading = ray_at((struct ray){.slope = bolt->ray.slope}, 1);
}

/* The walls that are not joined to the rock around the room. The grid's corner is always rock. */
static struct tile_set pillars_among(const struct tile_set *open)
{
    const struct point rock = point_at(GRID_WIDTH - 2, GRID_HEIGHT - 2);
    const uint32_t inner_columns = (UINT32_C(2) << rock.x) - 2;
    struct tile_set walls = {0};

    for (int32_t y = 1; y <= rock.y; y++)
        walls.rows[y] = inner_columns & ~open->rows[y];

    const struct tile_set joined = tile_set_reachable(&walls, rock);

    return tile_set_without(&walls, &joined);
}

static void add_terrain(struct scene *scene, const struct tower *tower)
{
    const struct tile_set features = tower_features(tower);

    scene->floor = tower->open;
    for (struct point at = BEFORE_ALL_TILES; tile_set_next(&features, &at);) {
        const struct terrain_row *const terrain = &terrain_rows[tower_terrain_at(tower, at)];

        *scene_tile_at(scene, at) =
            (struct scene_tile){.ground = (uint8_t)terrain->ground, .item = terrain->look};
        tile_set_add(&scene->floor, at);
    }
    scene->pillars = pillars_among(&scene->floor);
}

static void add_threats(struct scene *scene, const struct tower *tower)
{
    struct forecast forecast;

    tower_forecast(tower, &forecast);
    for (struct point at = BEFORE_ALL_TILES; tile_set_next(&forecast.marked, &at);)
        add_threat(scene_tile_at(scene, at), &forecast.tiles[at.y][at.x]);
}

void tower_fill_scene(struct scene *scene, const struct game *game)
{
    const struct tower *const tower = &game->tower;

    add_terrain(scene, tower);
    if (tower_fighting(tower))
        add_threats(scene, tower);
    for (uint32_t i = 0; i < TOWER_ITEMS_MAX; i++) {
        if (tower_item_shown(tower, &tower->items[i]))
            add_item(scene, tower, &tower->items[i]);
    }
    add_fixtures(scene, tower);
    for (const struct bolt *bolt = tower->bolts; bolt < tower->bolts + tower->bolt_count; bolt++)
        add_bolt(scene, bolt);
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        if (enemy_present(&tower->enemies[id]))
            add_enemy(scene, tower, &tower->enemies[id]);
    }
    add_targets(scene, tower);
    scene_tile_at(scene, tower->player)->states |= tower->charge > 0 ? STATE_CHARGED : 0;
}

static struct animation animation_of(const struct event *event, enum animation_shape shape,
                                     enum ink ink)
{
    return (struct animation){
        shape, {.ink = ink}, event->from, event->to, event->kind == EVENT_SLAM ? event->detail : 1};
}

static struct animation blow_animation(const struct event *blow)
{
    static const struct {
        enum animation_shape shape;
        enum ink ink;
    } blows[MARK_KIND_COUNT] = {
        [MARK_CLAW] = {SHAPE_SPARK, INK_CLAW},    [MARK_RUSH] = {SHAPE_TRAIL, INK_RUSH},
        [MARK_BOLT] = {SHAPE_TRAIL, INK_BOLT},    [MARK_LASER] = {SHAPE_TRAIL, INK_WHITE},
        [MARK_BURST] = {SHAPE_WAVE, INK_CLAW},    [MARK_THRUST] = {SHAPE_TRAIL, INK_STEEL},
        [MARK_HOOK] = {SHAPE_TRAIL, INK_STEEL},   [MARK_WEB] = {SHAPE_SPARK, INK_WHITE},
        [MARK_POUNCE] = {SHAPE_SPARK, INK_CLAW},  [MARK_ENGULF] = {SHAPE_SPARK, INK_CLAW},
        [MARK_WALL] = {SHAPE_SPARK, INK_STEEL},   [MARK_PIT] = {SHAPE_SPARK, INK_STEEL},
        [MARK_TREMOR] = {SHAPE_SPARK, INK_STEEL},
    };
    const bool reflected = blow->detail == MARK_BOLT && blow->subject == SUBJECT_PLAYER;

    return animation_of(blow, blows[blow->detail].shape,
                        reflected ? INK_PLAYER : blows[blow->detail].ink);
}

struct animation tower_animation(const struct event *event)
{
    switch (event->kind) {
    case EVENT_PLAYER_HURT:
        return (struct animation){.shape = SHAPE_FLASH, .to = event->from};
    case EVENT_ENEMY_HURT:
        return animation_of(event, SHAPE_FLASH, INK_WHITE);
    case EVENT_ENEMY_DIED:
    case EVENT_FINISHED:
    case EVENT_FLED:
        return animation_of(event, SHAPE_SPARK, INK_WHITE);
    case EVENT_TOOL_USED:
        return animation_of(event, SHAPE_TRAIL, INK_GOLD);
    case EVENT_OBJECTIVE_CHANGE:
        return animation_of(event, SHAPE_SPARK, INK_RELIC);
    case EVENT_DASH:
    case EVENT_DRAG:
        return animation_of(event, SHAPE_TRAIL, INK_PLAYER);
    case EVENT_SLAM:
        return animation_of(event, SHAPE_WAVE, INK_PLAYER);
    case EVENT_PHASE:
        return (struct animation){.shape = SHAPE_WAVE,
                                  .colour =
                                      enemy_row(subject_enemy_kind(event->subject))->look.colour,
                                  .from = event->to,
                                  .reach = PHASE_WAVE_REACH};
    case EVENT_BLOW:
        return blow_animation(event);
    default:
        return (struct animation){.shape = SHAPE_NONE};
    }
}

static void add_enemy_legend(struct text *text, const struct tower_rules *rules, bool bosses)
{
    for (enum enemy_kind kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        const char *const key = rules->enemies[kind].key;

        if (key != NULL && tower_is_boss(rules, kind) == bosses)
            text_add(text, ", %c %s", enemy_row(kind)->look.ascii, key);
    }
}

void tower_legend(struct text *text, const struct game *game)
{
    add_enemy_legend(text, tower_rules_of(&game->tower), false);
    text_add(text, " (an elite in capitals)");
    add_enemy_legend(text, tower_rules_of(&game->tower), true);
    for (const struct object_row *row = object_rows;
         row < object_rows + object_count(tower_rules_of(&game->tower)); row++) {
        if (row->name != NULL)
            text_add(text, ", %c %s", row->look->ascii, row->name);
    }
    for (const struct terrain_row *row = terrain_rows; row < terrain_rows + TERRAIN_COUNT; row++) {
        if (row->name != NULL)
            text_add(text, ", %c %s",
                     row->look != NULL ? row->look->ascii : ground_letter(row->ground), row->name);
    }
}
