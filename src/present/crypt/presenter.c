#include "present/presenter.h"

#include <inttypes.h>

#include "present/crypt/rows.h"
#include "present/crypt/scene.h"
#include "present/crypt/words.h"

static const char *floor_name(uint32_t floor)
{
    (void)floor;
    return NULL;
}

static void add_death(struct text *text, const struct game *game)
{
    text_add(text, "clawed by a %s", wraith_row(game_standing(game).killer)->name);
}

static void add_stage(struct text *text, const struct game *game)
{
    text_add(text, "Floor %" PRIu32, game->crypt.floor);
}

const struct presenter crypt_presenter = {
    .title = "Crypt",
    .invitation = "Enter the crypt",
    .stage_noun = "floor",
    .floor_name = floor_name,
    .event = crypt_words_event,
    .refusal = crypt_words_refusal,
    .death = add_death,
    .stage = add_stage,
    .tile = crypt_words_tile,
    .scene = crypt_fill_scene,
    .animation = crypt_animation,
    .legend = crypt_legend,
};
