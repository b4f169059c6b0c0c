#include "present/legend.h"

#include "engine/array.h"
#include "engine/crypt/terrain.h"
#include "engine/crypt/wraiths/wraiths.h"
#include "present/crypt/rows.h"

static void add_feature(struct legend *legend, const char *key)
{
    legend_add(legend, (struct scene_tile){.item = feature_row(key)->look}, key);
}

static void add_kind(struct legend *legend, const struct wraith_class *class)
{
    const struct wraith_row *const row = wraith_row(class->subject);

    legend_add(legend, (struct scene_tile){.actor = &row->chasing}, row->name);
    if (row->idle_name != NULL)
        legend_add(legend, (struct scene_tile){.actor = &row->calm}, row->idle_name);
    if (class == &gazer)
        legend_add(legend, (struct scene_tile){.sign = SIGN_GAZE_RIGHT},
                   "where a gazer claws next");
}

static void add_terrain(struct legend *legend, const struct feature_row *row)
{
    if (row->look != NULL)
        legend_add(legend, (struct scene_tile){.item = row->look}, row->open_name);
    if (row->closed_look != NULL)
        legend_add(legend, (struct scene_tile){.item = row->closed_look}, row->closed_name);
}

/* Of the kinds of wraith and terrain, it lists only those on this floor. */
void crypt_list_symbols(struct legend *legend, const struct game *game)
{
    const struct crypt *const crypt = &game->crypt;
    const struct wraith_row *const wraith = wraith_row(SUBJECT_WRAITH);
    const struct symbol symbols[] = {
        {{.actor = &player_look}, "you"},
        {{.actor = &wraith->chasing}, "a wraith that will step into your strike"},
        {{.actor = &wraith->chasing, .states = STATE_MENACING},
         "a wraith that will make you close the gap, and claw first"},
        {{.actor = &wraith->calm, .states = STATE_CALM}, "a wraith too far away to chase"},
        {{.sign = SIGN_COST, .damage = 1, .turns = 1}, "this move costs 1 HP"},
        {{.sign = SIGN_COST, .damage = 1, .turns = 1, .states = STATE_FATAL},
         "this move would end the run"},
        {{.stepper = &wraith->chasing, .heading = {1, 0}, .states = STATE_STEP},
         "as you look: where a wraith would step if you stayed put"},
    };

    for (size_t i = 0; i < COUNT_OF(symbols); i++)
        legend_add(legend, symbols[i].tile, symbols[i].meaning);
    for (uint8_t kind = WRAITH_COMMON + 1; kind < crypt->rules->wraith_kinds; kind++) {
        if (crypt_has_kind(crypt, kind))
            add_kind(legend, crypt->rules->wraiths[kind].class);
    }
    if (crypt->terrain != NULL)
        add_terrain(legend, feature_row(crypt->terrain->key));
    add_feature(legend, "gate");
    for (enum crypt_item_kind kind = CRYPT_ITEM_NONE + 1; kind < CRYPT_ITEM_KIND_COUNT; kind++) {
        if (kind != CRYPT_ITEM_SHRINE || crypt_has_item(crypt, kind))
            add_feature(legend, crypt_item_key(kind));
    }
}
