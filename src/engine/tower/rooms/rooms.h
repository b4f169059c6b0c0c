/* The authored rooms. rooms/embed.awk describes the pictures and turns them into a table. */
#ifndef ENGINE_TOWER_ROOMS_H
#define ENGINE_TOWER_ROOMS_H

#include <stdint.h>

enum {
    ROOM_GROUPS = 6,
};

struct room {
    const char *name;
    const char *file;
    uint16_t line;
    uint8_t role; /* enum room_role */
    uint8_t floor;
    uint8_t width, height;
    const char *groups[ROOM_GROUPS]; /* what the tiles a to f may become */
    const char *tiles;               /* row after row, with nothing between */
};

extern const struct room rules1_rooms[];

#endif
