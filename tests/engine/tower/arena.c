#include "engine/tower/arena.h"

#include <ctype.h>
#include <string.h>

#include "engine/tower/turn.h"
#include "support/test.h"

/* In the order of enum enemy_kind. */
static const char letters[] = "wbsn1rkglyepomq23";

static void put_enemy(struct tower *tower, char letter, struct point at)
{
    const enum enemy_kind kind =
        letter == 'z' ? ENEMY_BULL : (enum enemy_kind)(strchr(letters, tolower(letter)) - letters);
    struct enemy *const enemy = &tower->enemies[tower->enemy_slots++];

    *enemy = combat_new_enemy(&tower_rules2, kind, isupper(letter) != 0, at);
    enemy->called = kind == ENEMY_MITE;
    assert_true(combat_fits(tower, enemy, at));
    combat_place(tower, enemy);
    if (letter == 'z') {
        enemy->intent = INTENT_RESTING;
        enemy->timer = UINT8_MAX;
    }
    if (tower_is_boss(&tower_rules2, kind)) {
        tower->plan.role = ROOM_BOSS;
        tower->plan.boss = (uint8_t)kind;
    }
}

static bool is_enemy(char letter)
{
    return isalnum(letter) && letter != 'u';
}

struct tower arena(const char *picture)
{
    char ground[GRID_TILES] = "";
    struct point at = point_at(1, 1);

    for (size_t i = 0; picture[i] != '\0'; i++)
        ground[i] = (char)(is_enemy(picture[i]) || picture[i] == '%' ? '.' : picture[i]);

    struct tower tower = scene(ground);

    tower.layout.rules = &tower_rules2;
    tower.plan.threat = 60;
    build_refresh(&tower);
    for (; *picture != '\0'; picture++) {
        if (is_enemy(*picture))
            put_enemy(&tower, *picture, at);
        else if (*picture == '%')
            tile_set_add(&tower.webs, at);
        at = *picture == '\n' ? point_at(1, at.y + 1) : point_step(at, DIRECTION_RIGHT);
    }
    return tower;
}

struct tower arena_with_tool(enum tool tool, const char *picture)
{
    struct tower tower = arena(picture);

    tower_grant(&tower, (struct gift){.kind = GIFT_TOOL, .which = (uint8_t)tool});
    return tower;
}

uint32_t wounds_of(const struct tower *tower, uint32_t id)
{
    return tower_enemy_max_hp(tower, &tower->enemies[id]) - tower->enemies[id].hp;
}

static char letter_at(const struct tower *tower, struct point at)
{
    const uint32_t id = tower_enemy_at(tower, at);

    if (id == NO_ENEMY)
        return (char)(point_equal(at, tower->player) ? '@'
                                                     : "#.~^uU%"[tower_terrain_at(tower, at)]);

    const struct enemy *const enemy = &tower->enemies[id];

    if (enemy->intent == INTENT_FALLEN)
        return 'f';
    if (enemy->intent == INTENT_RESTING && enemy->timer > 9)
        return 'z';
    return (char)(enemy->elite ? toupper(letters[enemy->kind]) : letters[enemy->kind]);
}

const char *arena_board(const struct tower *tower, bool with_marks)
{
    static char drawing[GRID_TILES + GRID_HEIGHT + 1];
    struct forecast forecast;
    char *next = drawing;

    tower_forecast(tower, &forecast);
    for (int y = 1; y < tower->bounds.most.y; y++) {
        for (int x = 1; x < tower->bounds.most.x; x++) {
            const struct threat threat = forecast.tiles[y][x];

            *next++ = (char)(with_marks && threat.turns > 0
                                 ? "+:x"[(threat.damage > 0) + (threat.now > 0)]
                                 : letter_at(tower, point_at(x, y)));
        }
        *next++ = '\n';
    }
    *next = '\0';
    return drawing;
}

uint32_t wait_for(struct tower *tower, enum event_kind kind)
{
    for (uint32_t turns = 1; turns < 200; turns++) {
        tower->hp = tower->max_hp;
        play(tower, ".");
        if (last_event(kind) != NULL)
            return turns;
    }
    fail_msg("event %d never came on\n%s", kind, arena_board(tower, false));
    return 0;
}
