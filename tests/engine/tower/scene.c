#include "engine/tower/scene.h"

#include <ctype.h>
#include <string.h>

#include "engine/tower/dealer/deal.h"
#include "support/test.h"

static const char enemy_glyphs[] = "wbsnk";
static struct events events;
static char drawing[GRID_TILES + GRID_HEIGHT + 1];

struct point scene_tile(int x, int y)
{
    return point_at(x + 1, y + 1);
}

uint8_t rung_with(enum hardship hardship)
{
    uint8_t rung = 0;

    while (tower_rules1.rungs[rung] != hardship)
        rung++;
    return rung;
}

static void put_enemy(struct tower *tower, char glyph, struct point at)
{
    const bool asleep = glyph == 'z' || glyph == 'Z';
    const enum enemy_kind kind =
        asleep ? (glyph == 'z' ? ENEMY_WANDERER : ENEMY_BULL)
               : (enum enemy_kind)(strchr(enemy_glyphs, tolower(glyph)) - enemy_glyphs);

    tower->enemies[tower->enemy_slots++] = (struct enemy){
        .at = at,
        .kind = (uint8_t)kind,
        .intent = asleep ? INTENT_RESTING : INTENT_HUNTING,
        .timer = asleep ? UINT8_MAX : 0,
        .hp = (uint8_t)tower_rules_of(tower)->enemies[kind].hp,
        .elite = strchr("WBSN", glyph) != NULL,
    };
    tile_set_remove(&tower->vacant, at);
    tower->enemy_count++;
    if (kind == ENEMY_WARDEN) {
        tower->plan.role = ROOM_BOSS;
        tower->plan.boss = ENEMY_WARDEN;
    }
}

static void put_tile(struct tower *tower, char glyph, struct point at)
{
    assert_true(point_inside_border(at));
    assert_non_null(strchr("#.~^u@D$wbsnWBSNKzZ", glyph));
    if (strchr("#~uD", glyph) == NULL) {
        tile_set_add(&tower->open, at);
        tile_set_add(&tower->vacant, at);
    }
    if (glyph == '@')
        tower->player = at;
    else if (glyph == '~')
        tile_set_add(&tower->gaps, at);
    else if (glyph == '^')
        tile_set_add(&tower->spikes, at);
    else if (glyph == 'u')
        tower->urns[tower->urn_count++] = (struct urn){.at = at};
    else if (glyph == 'D')
        tower->items[0] = (struct item){.at = at, .kind = ITEM_DOOR};
    else if (glyph == '$')
        tower->items[1] = (struct item){at, ITEM_CHEST, .gift = {GIFT_GOLD, .gold = 10}};
    else if (isalpha(glyph))
        put_enemy(tower, glyph, at);
}

struct tower scene_with_kit(enum kit kit, const char *picture)
{
    struct tower tower;
    struct point at = point_at(1, 1);

    tower_begin(&tower, (struct layout){.rules = tower_rules_numbered(1)}, kit);
    tower.status = STATUS_PLAYING;
    tower.plan = (struct plan){.place = {1, 1, 0}, .role = ROOM_FIGHT, .threat = 8};
    tower.exits[0] = plan_at(&tower.layout, (struct place){1, 2, 0});
    for (; *picture != '\0'; picture++) {
        if (*picture == '\n')
            tower.bounds.most = point_at(at.x, at.y + 1);
        else
            put_tile(&tower, *picture, at);
        at = *picture == '\n' ? point_at(1, at.y + 1) : point_step(at, DIRECTION_RIGHT);
    }
    tower.has_spikes = tile_set_count(&tower.spikes) > 0;
    return tower;
}

struct tower scene(const char *picture)
{
    return scene_with_kit(KIT_PILGRIM, picture);
}

struct tower scene_with_relic(enum relic relic, const char *picture)
{
    struct tower tower = scene(picture);

    tower_grant(&tower, (struct gift){.kind = GIFT_RELIC, .which = (uint8_t)relic});
    return tower;
}

struct tower scene_with_upgrade(enum upgrade upgrade, const char *picture)
{
    struct tower tower = scene(picture);

    tower_grant(&tower, (struct gift){.kind = GIFT_UPGRADE, .which = (uint8_t)upgrade});
    return tower;
}

const struct events *play(struct tower *tower, const char *actions)
{
    static const char letters[] = "udlrUDLRcs.t^v<>";

    for (const char *next = actions; *next != '\0'; next++) {
        const enum action action = (enum action)(strchr(letters, *next) - letters);

        events.count = 0;
        if (tower_step(tower, action, &events) != REFUSAL_NONE)
            fail_msg("action %d of \"%s\" was refused on\n%s", (int)(next - actions + 1), actions,
                     scene_board(tower));
    }
    return &events;
}

const struct event *last_event(enum event_kind kind)
{
    for (uint32_t i = 0; i < events.count; i++) {
        if (events.list[i].kind == kind)
            return &events.list[i];
    }
    return NULL;
}

static char board_glyph(const struct tower *tower, struct point at)
{
    const uint32_t id = tower_enemy_at(tower, at);
    const struct item *const item = tower_item_at(tower, at);

    if (point_equal(at, tower->player))
        return '@';
    if (id != NO_ENEMY) {
        const struct enemy *const enemy = &tower->enemies[id];

        return (enemy->elite || enemy->kind == ENEMY_WARDEN ? "WBSNK" : enemy_glyphs)[enemy->kind];
    }
    for (uint32_t i = 0; i < tower->bolt_count; i++) {
        if (point_equal(bolt_at(&tower->bolts[i]), at))
            return '*';
    }
    if (item != NULL)
        return item->kind == ITEM_DOOR ? 'D' : '$';
    return "#.~^uU"[tower_terrain_at(tower, at)];
}

static const char *draw(const struct tower *tower, const struct forecast *forecast)
{
    char *next = drawing;

    for (int y = 1; y < tower->bounds.most.y; y++) {
        for (int x = 1; x < tower->bounds.most.x; x++) {
            const struct threat threat = forecast->tiles[y][x];

            *next = board_glyph(tower, point_at(x, y));
            if (threat.turns > 0)
                *next = ":123456789"[threat.now];
            next++;
        }
        *next++ = '\n';
    }
    *next = '\0';
    return drawing;
}

const char *scene_board(const struct tower *tower)
{
    static const struct forecast none;

    return draw(tower, &none);
}

const char *scene_marks(const struct tower *tower)
{
    struct forecast forecast;

    tower_forecast(tower, &forecast);
    return draw(tower, &forecast);
}
