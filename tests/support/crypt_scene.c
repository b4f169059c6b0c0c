#include "support/crypt_scene.h"

#include <stdlib.h>
#include <string.h>

#include "engine/crypt/terrains/terrains.h"
#include "engine/crypt/wraiths/wraiths.h"
#include "support/test.h"

static const char kind_letters[] = "WLGMTPB"; /* in the order of rules 2 */

static void put_wraith(struct crypt *crypt, uint8_t id, struct point at)
{
    assert_in_range(id, 0, CRYPT_WRAITHS_MAX - 1);
    crypt->wraiths[id].at = at;
    if (id >= crypt->wraith_count)
        crypt->wraith_count = (uint8_t)(id + 1);
    tile_set_remove(&crypt->vacant, at);
}

static void put_kind(struct crypt *crypt, char letter, struct point at)
{
    const uint8_t id = crypt->wraith_count;

    put_wraith(crypt, id, at);
    crypt->wraiths[id].kind = (uint8_t)(strchr(kind_letters, letter) - kind_letters);
    assert_in_range(crypt->wraiths[id].kind, 0, crypt->rules->wraith_kinds - 1);
}

static void put_item(struct crypt *crypt, uint8_t kind, struct point at)
{
    for (uint32_t i = 0; i < CRYPT_ITEMS_MAX; i++) {
        if (crypt->items[i].kind == CRYPT_ITEM_NONE) {
            crypt->items[i] = (struct crypt_item){at, kind};
            return;
        }
    }
    fail_msg("a floor holds only %d items", CRYPT_ITEMS_MAX);
}

static void put_terrain(struct crypt *crypt, char glyph, struct point at)
{
    struct terrain_tile *const tile = &crypt->terrain_tiles[crypt->terrain_count++];

    crypt->terrain = glyph == '%' ? &bones : glyph == ':' ? &cracked_floor : &shifting_stones;
    *tile = (struct terrain_tile){at, glyph == '=' ? STONE_TURNS : 0};
    terrain_set_open(crypt, tile, glyph == ':' || glyph == '_', NULL);
}

static void put_tile(struct crypt *crypt, char glyph, struct point at)
{
    if (glyph == '#')
        return;
    assert_true(point_inside_border(at));
    assert_non_null(strchr(".@>$!&%:_=WLGMTPB0123456789", glyph));
    tile_set_add(&crypt->open, at);
    tile_set_add(&crypt->vacant, at);
    if (glyph == '@')
        crypt->player = at;
    else if (glyph == '>')
        crypt->gate = at;
    else if (glyph == '$' || glyph == '!')
        put_item(crypt, glyph == '$' ? CRYPT_ITEM_GOLD : CRYPT_ITEM_POTION, at);
    else if (glyph == '&')
        put_item(crypt, CRYPT_ITEM_SHRINE, at);
    else if (strchr("%:_=", glyph) != NULL)
        put_terrain(crypt, glyph, at);
    else if (strchr(kind_letters, glyph) != NULL)
        put_kind(crypt, glyph, at);
    else if (glyph != '.')
        put_wraith(crypt, (uint8_t)(glyph - '0'), at);
}

static struct game scene_on(uint32_t rules, uint32_t floor, const char *picture)
{
    struct game game;
    struct point at = point_at(1, 1);

    assert_true(game_begin(&game, &(struct setup){.mode = MODE_CRYPT, .rules = rules}));
    game.crypt.status = STATUS_PLAYING;
    game.crypt.floor = floor;
    game.crypt.gate = point_at(GRID_WIDTH - 2, GRID_HEIGHT - 2);
    for (; *picture != '\0'; picture++) {
        if (*picture != '\n')
            put_tile(&game.crypt, *picture, at);
        at = *picture == '\n' ? point_at(1, at.y + 1) : point_step(at, DIRECTION_RIGHT);
    }
    return game;
}

struct game crypt_scene(const char *picture)
{
    return scene_on(1, 1, picture);
}

struct game deep_crypt_scene(const char *picture)
{
    return scene_on(2, 3, picture);
}

static char glyph_at(const struct crypt *crypt, struct point at)
{
    if (point_equal(at, crypt->player))
        return '@';
    if (crypt_wraith_at(crypt, at))
        return kind_letters[crypt_wraith_find(crypt, at)->kind];
    if (crypt_terrain_find(crypt, at) != NULL)
        return terrain_glyph(crypt, crypt_terrain_find(crypt, at));
    if (!tile_set_has(&crypt->open, at))
        return '#';
    if (point_equal(at, crypt->gate))
        return '>';
    return ".$!&"[crypt_item_at(crypt, at)];
}

void assert_crypt_looks_like(const struct game *game, const char *picture)
{
    char seen[GRID_TILES + GRID_HEIGHT] = "";
    struct point at = point_at(1, 1);

    assert_in_range(strlen(picture), 1, sizeof seen - 1);
    for (size_t i = 0; picture[i] != '\0'; i++) {
        if (picture[i] == '\n') {
            seen[i] = '\n';
            at = point_at(1, at.y + 1);
        } else {
            seen[i] = glyph_at(&game->crypt, at);
            at.x++;
        }
    }
    assert_string_equal(seen, picture);
}
