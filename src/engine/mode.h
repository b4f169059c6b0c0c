/* What each mode gives game.c. The functions match their namesakes in game.h. */
#ifndef ENGINE_MODE_H
#define ENGINE_MODE_H

#include "engine/game.h"

struct mode_class {
    uint32_t latest_rules;
    bool (*begin)(struct game *game);
    enum refusal (*step)(struct game *game, enum action action, struct events *events);
    void (*deal)(struct game *game, struct scratch *scratch, struct events *events);
    void (*redeal)(struct game *game, struct deal deal, struct events *events);
    struct standing (*standing)(const struct game *game);
    void (*set_extra_hearts)(struct game *game, uint8_t hearts);
    uint64_t (*hash)(const struct game *game);
};

extern const struct mode_class crypt_class;
extern const struct mode_class tower_class;

#endif
