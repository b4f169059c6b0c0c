#include "bots/guide.h"

const struct guide *guide_for(const struct game *game)
{
    static const struct guide *const guides[MODE_COUNT] = {
        [MODE_CRYPT] = &crypt_guide,
        [MODE_TOWER] = &tower_guide,
    };

    return guides[game->setup.mode];
}
