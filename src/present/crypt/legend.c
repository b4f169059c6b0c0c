#include "present/legend.h"

#include "engine/array.h"
#include "engine/crypt/terrain.h"
#include "engine/crypt/wraith.h"
#include "present/crypt/rows.h"

static void add_feature(struct legend *legend, const char *key)
{
    legend_add(legend, (struct scene_tile){.item = feature_row(key)->look}, key);
}

void crypt_list_symbols(struct legend *legend, const struct game *game)
{
    const struct crypt_rules *const rules = game->crypt.rules;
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
    add_feature(legend, "gate");
    for (enum crypt_item_kind kind = CRYPT_ITEM_NONE + 1; kind < CRYPT_ITEM_KIND_COUNT; kind++)
        add_feature(legend, crypt_item_key(kind));
    for (uint32_t kind = WRAITH_COMMON + 1; kind < rules->wraith_kinds; kind++) {
        const struct wraith_row *const row = wraith_row(rules->wraiths[kind].class->subject);

        legend_add(legend, (struct scene_tile){.actor = &row->chasing}, row->name);
    }
    for (uint32_t kind = 0; kind < rules->terrain_kinds; kind++)
        add_feature(legend, rules->terrains[kind].class->key);
}
