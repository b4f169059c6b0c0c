#include "words/sketch.h"

#include <string.h>

#include "engine/array.h"
#include "engine/survey.h"

static const struct symbol {
    enum mode mode;
    char glyph;
    const char *kind;
} symbols[] = {
    {MODE_CRYPT, 'W', "wraith"},  {MODE_CRYPT, '>', "gate"},     {MODE_CRYPT, '$', "gold"},
    {MODE_CRYPT, '!', "potion"},  {MODE_TOWER, 'w', "wanderer"}, {MODE_TOWER, 'B', "bull"},
    {MODE_TOWER, 's', "shooter"}, {MODE_TOWER, 'N', "sniper"},   {MODE_TOWER, 'W', "warden"},
    {MODE_TOWER, '>', "door"},    {MODE_TOWER, '=', "chest"},    {MODE_TOWER, '$', "good"},
    {MODE_TOWER, '?', "relic"},   {MODE_TOWER, '~', "gap"},      {MODE_TOWER, '^', "spikes"},
    {MODE_TOWER, '0', "urn"},     {MODE_TOWER, '*', "lit urn"},  {MODE_TOWER, 'o', "bolt"},
};

static void put(char *row, int32_t y, struct point at, const char *kind)
{
    for (size_t i = 0; i < COUNT_OF(symbols) && at.y == y; i++) {
        if (strcmp(symbols[i].kind, kind) == 0)
            row[at.x] = symbols[i].glyph;
    }
}

static void put_all(char *row, int32_t y, struct sightings seen)
{
    for (uint32_t i = 0; i < seen.count; i++)
        put(row, y, seen.list[i].at, seen.list[i].kind);
}

void sketch_row(struct text *text, const struct game *game, int32_t y)
{
    const struct point player = game_standing(game).player;
    char row[GRID_WIDTH + 1] = "";

    for (int32_t x = 0; x < GRID_WIDTH; x++)
        row[x] = survey_terrain(game, point_at(x, y));
    put_all(row, y, survey_items(game));
    if (game->setup.mode == MODE_CRYPT) {
        put(row, y, game->crypt.gate, "gate");
    } else {
        for (uint32_t i = 0; i < game->tower.bolt_count; i++)
            put(row, y, bolt_at(&game->tower.bolts[i]), "bolt");
    }
    put_all(row, y, survey_enemies(game));
    if (player.y == y)
        row[player.x] = '@';
    text_add(text, "%s", row);
}

void sketch_legend(struct text *text, enum mode mode)
{
    text_add(text, "@ you");
    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        if (symbols[i].mode == mode)
            text_add(text, ", %c %s", symbols[i].glyph, symbols[i].kind);
    }
}
