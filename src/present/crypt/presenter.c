#include "present/presenter.h"

#include <inttypes.h>

#include "present/crypt/words.h"

static const char *floor_name(uint32_t floor)
{
    (void)floor;
    return NULL;
}

static void add_death(struct text *text, const struct game *game)
{
    (void)game;
    text_add(text, "clawed by a wraith");
}

static void add_stage(struct text *text, const struct game *game)
{
    text_add(text, "Floor %" PRIu32, game->crypt.floor);
}

const struct presenter crypt_presenter = {
    .title = "Crypt",
    .invitation = "Enter the crypt",
    .stage_noun = "floor",
    .legend = "@ you, W wraith, > gate, $ gold, ! potion",
    .floor_name = floor_name,
    .event = crypt_words_event,
    .refusal = crypt_words_refusal,
    .death = add_death,
    .stage = add_stage,
    .tile = crypt_words_tile,
};
