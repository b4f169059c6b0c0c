#include "present/sketch.h"

#include <ctype.h>

#include "present/presenter.h"

/* These are the letters of the screen in ASCII, and a test holds the two together. */
static const char terrain_letters[] = {
    [TERRAIN_WALL] = '#',   [TERRAIN_FLOOR] = '.', [TERRAIN_GAP] = '~',
    [TERRAIN_SPIKES] = '^', [TERRAIN_URN] = 'u',   [TERRAIN_LIT_URN] = 'U',
};
static const char enemy_letters[] = {
    [ENEMY_WANDERER] = 'w', [ENEMY_BULL] = 'b',   [ENEMY_SHOOTER] = 's',
    [ENEMY_SNIPER] = 'n',   [ENEMY_WARDEN] = '&',
};
static const char gift_letters[] = {
    [GIFT_NONE] = '.',    [GIFT_HEAL] = '!',  [GIFT_GOLD] = '$',
    [GIFT_UPGRADE] = '/', [GIFT_RELIC] = '"',
};

static char crypt_letter(const struct crypt *crypt, struct point at)
{
    const enum crypt_item_kind item = crypt_item_at(crypt, at);

    if (crypt_wraith_at(crypt, at))
        return 'W';
    if (point_equal(at, crypt->gate))
        return '>';
    if (item != CRYPT_ITEM_NONE)
        return item == CRYPT_ITEM_GOLD ? '$' : '!';
    return tile_set_has(&crypt->open, at) ? '.' : '#';
}

static char item_letter(const struct tower *tower, const struct item *item)
{
    if (item->kind == ITEM_CHEST)
        return 'C';
    if (item->kind != ITEM_DOOR)
        return gift_letters[item->gift.kind];
    if (tower_fighting(tower))
        return 'H';
    return tower->exits[item->door].place.floor == tower->plan.place.floor ? '>' : '<';
}

static char enemy_letter(const struct enemy *enemy)
{
    const char letter = enemy_letters[enemy->kind];

    if (enemy->elite)
        return (char)toupper((unsigned char)letter);
    return letter;
}

static char tower_letter(const struct tower *tower, struct point at)
{
    for (uint32_t id = 0; id < tower->enemy_slots; id++)
        if (enemy_present(&tower->enemies[id]) && point_equal(tower->enemies[id].at, at))
            return enemy_letter(&tower->enemies[id]);
    for (uint32_t i = 0; i < tower->bolt_count; i++)
        if (point_equal(bolt_at(&tower->bolts[i]), at))
            return '*';
    for (uint32_t i = 0; i < TOWER_ITEMS_MAX; i++)
        if (tower_item_shown(tower, &tower->items[i]) && point_equal(tower->items[i].at, at))
            return item_letter(tower, &tower->items[i]);
    return terrain_letters[tower_terrain_at(tower, at)];
}

void sketch_row(struct text *text, const struct game *game, int32_t y)
{
    const struct point player = game_standing(game).player;
    char row[GRID_WIDTH + 1] = "";

    for (struct point at = point_at(0, y); at.x < GRID_WIDTH; at.x++) {
        if (point_equal(at, player))
            row[at.x] = '@';
        else if (game->setup.mode == MODE_CRYPT)
            row[at.x] = crypt_letter(&game->crypt, at);
        else
            row[at.x] = tower_letter(&game->tower, at);
    }
    text_add(text, "%s", row);
}

void sketch_legend(struct text *text, enum mode mode)
{
    text_add(text, "%s", mode_presenter(mode)->legend);
}
