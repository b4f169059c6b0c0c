#include "support/looks.h"

#include "engine/crypt/terrain.h"
#include "engine/crypt/wraith.h"
#include "present/crypt/rows.h"
#include "present/tower/rows.h"
#include "support/test.h"

/* A thing that several rulesets list is added once. */
static void add(struct specimens *all, const char *name, struct scene_tile tile)
{
    const struct look *const look = tile.actor != NULL ? tile.actor : tile.item;

    assert_non_null(look);
    for (size_t i = 0; i < all->count; i++) {
        if (all->list[i].look == look)
            return;
    }
    assert_true(all->count < SPECIMENS_MAX);
    tile.ground = GROUND_FLOOR;
    all->list[all->count++] = (struct specimen){name, look, tile};
}

static void add_feature(struct specimens *all, const char *key)
{
    const struct feature_row *const row = feature_row(key);

    if (row == NULL)
        fail_msg("'%s' has no row", key);
    if (row != NULL && row->look != NULL)
        add(all, key, (struct scene_tile){.item = row->look});
    if (row != NULL && row->closed_look != NULL)
        add(all, key, (struct scene_tile){.item = row->closed_look});
}

static void add_wraith(struct specimens *all, const struct wraith_class *class)
{
    const struct wraith_row *const row = wraith_row(class->subject);

    if (row == NULL) {
        fail_msg("'%s' has no row", class->key);
        return;
    }
    add(all, class->key, (struct scene_tile){.actor = &row->chasing});
    if (!class->is_fixed)
        add(all, class->key,
            (struct scene_tile){.actor = &row->calm,
                                .states = row->is_idle == NULL ? STATE_CALM : 0});
}

static void add_crypt(struct specimens *all)
{
    add_feature(all, "gate");
    for (enum crypt_item_kind kind = CRYPT_ITEM_NONE + 1; kind < CRYPT_ITEM_KIND_COUNT; kind++)
        add_feature(all, crypt_item_key(kind));
    for (uint32_t number = 1; number <= mode_latest_rules(MODE_CRYPT); number++) {
        const struct crypt_rules *const rules = crypt_rules_numbered(number);

        for (uint32_t kind = 0; kind < rules->wraith_kinds; kind++)
            add_wraith(all, rules->wraiths[kind].class);
        for (uint32_t kind = 0; kind < rules->terrain_kinds; kind++)
            add_feature(all, rules->terrains[kind].class->key);
    }
}

static void add_tower(struct specimens *all)
{
    for (enum enemy_kind kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        const struct enemy_row *const row = enemy_row(kind);

        if (row->name == NULL)
            fail_msg("enemy kind %d has no row", kind);
        add(all, row->name, (struct scene_tile){.actor = &row->look, .hp = 1});
    }
    for (const struct object_row *row = object_rows; row < object_rows + OBJECT_COUNT; row++) {
        add(all, row->name != NULL ? row->name : "a prize",
            row->look != NULL && row->look->missile ? (struct scene_tile){.actor = row->look}
                                                    : (struct scene_tile){.item = row->look});
    }
    for (const struct terrain_row *row = terrain_rows; row < terrain_rows + TERRAIN_COUNT; row++) {
        if (row->look != NULL)
            add(all, row->title, (struct scene_tile){.item = row->look});
    }
}

const struct specimens *specimens_of(enum mode mode)
{
    static void (*const adders[MODE_COUNT])(struct specimens *) = {
        [MODE_CRYPT] = add_crypt, [MODE_TOWER] = add_tower};
    static struct specimens all[MODE_COUNT];

    all[mode].count = 0;
    add(&all[mode], "player", (struct scene_tile){.actor = &player_look});
    adders[mode](&all[mode]);
    return &all[mode];
}
