/*
 * libshufflecrypt: the rules of Shufflecrypt, for bots and other front ends.
 * See libshufflecrypt(3). All that is declared here keeps working in later releases,
 * which may add enumerators and members at the end, but never renumber or move one.
 */
#ifndef SHUFFLECRYPT_H
#define SHUFFLECRYPT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One run. Games share nothing, so different threads may use different games. */
struct shufflecrypt_game;

enum shufflecrypt_mode {
    SHUFFLECRYPT_CRYPT = 0,
    SHUFFLECRYPT_TOWER = 1,
};

/* The crypt has the first four, and from rules 2 the wait. */
enum shufflecrypt_action {
    SHUFFLECRYPT_UP = 0,
    SHUFFLECRYPT_DOWN = 1,
    SHUFFLECRYPT_LEFT = 2,
    SHUFFLECRYPT_RIGHT = 3,
    SHUFFLECRYPT_DASH_UP = 4,
    SHUFFLECRYPT_DASH_DOWN = 5,
    SHUFFLECRYPT_DASH_LEFT = 6,
    SHUFFLECRYPT_DASH_RIGHT = 7,
    SHUFFLECRYPT_CHARGE = 8,
    SHUFFLECRYPT_SLAM = 9,
    SHUFFLECRYPT_WAIT = 10,
    SHUFFLECRYPT_TAKE = 11,
    SHUFFLECRYPT_USE_UP = 12,
    SHUFFLECRYPT_USE_DOWN = 13,
    SHUFFLECRYPT_USE_LEFT = 14,
    SHUFFLECRYPT_USE_RIGHT = 15,
};

/* Any but the first means that the run is over. */
enum shufflecrypt_status {
    SHUFFLECRYPT_PLAYING = 0,
    SHUFFLECRYPT_DEAD = 1,
    SHUFFLECRYPT_WON = 2,
};

enum shufflecrypt_figure {
    SHUFFLECRYPT_FLOOR = 0,
    SHUFFLECRYPT_TURN = 1,
    SHUFFLECRYPT_HP = 2,
    SHUFFLECRYPT_MAX_HP = 3,
    SHUFFLECRYPT_GOLD = 4,
    SHUFFLECRYPT_PAR = 5,
};

struct shufflecrypt_thing {
    const char *kind; /* "player", "gate", "wraith", "gold" and so on; never freed */
    int32_t x, y;
    int32_t hp;          /* 0 for what is not alive */
    const char *variant; /* a wraith's sort, such as "gazer", or NULL; never freed */
};

/* Deals a run's first floor. Rules 0 are the latest. NULL, with errno set, on failure. */
struct shufflecrypt_game *shufflecrypt_new(enum shufflecrypt_mode mode, uint32_t rules,
                                           uint32_t seed);
struct shufflecrypt_game *shufflecrypt_copy(const struct shufflecrypt_game *game);
void shufflecrypt_free(struct shufflecrypt_game *game);

/* Plays a turn, and deals the next floor or room if it left one. A failure changes nothing. */
bool shufflecrypt_play(struct shufflecrypt_game *game, enum shufflecrypt_action action);

/* The damage that an action would bring, which may exceed the HP left; -1 if it is not legal. */
int32_t shufflecrypt_damage(const struct shufflecrypt_game *game, enum shufflecrypt_action action);

enum shufflecrypt_status shufflecrypt_status(const struct shufflecrypt_game *game);
uint32_t shufflecrypt_figure(const struct shufflecrypt_game *game, enum shufflecrypt_figure figure);

/* '#' for a wall, '.' for floor, and others for terrain. '\0' off the board. */
char shufflecrypt_terrain(const struct shufflecrypt_game *game, int32_t x, int32_t y);

/* Thing 0 is the player. Fails past the last. `size` is sizeof *thing, so that it can grow. */
bool shufflecrypt_thing(const struct shufflecrypt_game *game, uint32_t index,
                        struct shufflecrypt_thing *thing, size_t size);

#ifdef __cplusplus
}
#endif

#endif
