#include "engine/survey.h"

_Static_assert((int)CRYPT_WRAITHS_MAX <= (int)SIGHTINGS_MAX, "every wraith can be listed");

char survey_terrain(const struct game *game, struct point at)
{
    static const char glyphs[] = {
        [TERRAIN_WALL] = '#',   [TERRAIN_FLOOR] = '.', [TERRAIN_GAP] = '~',
        [TERRAIN_SPIKES] = '^', [TERRAIN_URN] = '0',   [TERRAIN_LIT_URN] = '*',
    };

    if (game->setup.mode == MODE_TOWER)
        return glyphs[tower_terrain_at(&game->tower, at)];
    return tile_set_has(&game->crypt.open, at) ? '.' : '#';
}

const char *survey_item_key(enum item_kind kind)
{
    static const char *const keys[ITEM_KIND_COUNT] = {
        [ITEM_DOOR] = "door", [ITEM_CHEST] = "chest", [ITEM_GOOD] = "good", [ITEM_RELIC] = "relic"};

    return keys[kind];
}

static void see(struct sightings *seen, struct sighting sighting)
{
    seen->list[seen->count++] = sighting;
}

static void see_wraiths(struct sightings *seen, const struct crypt *crypt)
{
    for (uint8_t id = 0; id < crypt->wraith_count; id++) {
        if (crypt_wraith_alive(crypt, id))
            see(seen, (struct sighting){"wraith", crypt->wraiths[id], id, 1});
    }
}

static void see_tower_enemies(struct sightings *seen, const struct tower *tower)
{
    for (uint8_t id = 0; id < tower->enemy_slots; id++) {
        const struct enemy *const enemy = &tower->enemies[id];
        const char *const kind = tower_rules_of(tower)->enemies[enemy->kind].key;

        if (enemy_present(enemy))
            see(seen, (struct sighting){kind, enemy->at, id, enemy->hp});
    }
}

struct sightings survey_enemies(const struct game *game)
{
    struct sightings seen = {0};

    if (game->setup.mode == MODE_TOWER)
        see_tower_enemies(&seen, &game->tower);
    else
        see_wraiths(&seen, &game->crypt);
    return seen;
}

static void see_crypt_items(struct sightings *seen, const struct crypt *crypt)
{
    for (uint32_t i = 0; i < CRYPT_ITEMS; i++) {
        const struct crypt_item *const item = &crypt->items[i];
        const char *const kind = item->kind == CRYPT_ITEM_GOLD ? "gold" : "potion";

        if (item->kind != CRYPT_ITEM_NONE)
            see(seen, (struct sighting){.kind = kind, .at = item->at});
    }
}

static void see_tower_items(struct sightings *seen, const struct tower *tower)
{
    for (uint32_t i = 0; i < TOWER_ITEMS_MAX; i++) {
        const struct item *const item = &tower->items[i];

        if (tower_item_shown(tower, item))
            see(seen, (struct sighting){.kind = survey_item_key(item->kind), .at = item->at});
    }
}

struct sightings survey_items(const struct game *game)
{
    struct sightings seen = {0};

    if (game->setup.mode == MODE_TOWER)
        see_tower_items(&seen, &game->tower);
    else
        see_crypt_items(&seen, &game->crypt);
    return seen;
}
