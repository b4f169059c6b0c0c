/*
 * libshufflecrypt: the rules of Shufflecrypt, for bots and other front ends.
 * See libshufflecrypt(3). All that is declared here keeps working in later releases.
 */
#ifndef SHUFFLECRYPT_H
#define SHUFFLECRYPT_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One run. Games share nothing, so different threads may use different games. */
struct shufflecrypt_game;

enum shufflecrypt_mode {
    SHUFFLECRYPT_CRYPT,
    SHUFFLECRYPT_TOWER,
};

/* The crypt has only the first four. */
enum shufflecrypt_action {
    SHUFFLECRYPT_UP,
    SHUFFLECRYPT_DOWN,
    SHUFFLECRYPT_LEFT,
    SHUFFLECRYPT_RIGHT,
    SHUFFLECRYPT_DASH_UP,
    SHUFFLECRYPT_DASH_DOWN,
    SHUFFLECRYPT_DASH_LEFT,
    SHUFFLECRYPT_DASH_RIGHT,
    SHUFFLECRYPT_CHARGE,
    SHUFFLECRYPT_SLAM,
    SHUFFLECRYPT_WAIT,
    SHUFFLECRYPT_TAKE,
};

enum shufflecrypt_status {
    SHUFFLECRYPT_PLAYING,
    SHUFFLECRYPT_DEAD,
    SHUFFLECRYPT_WON,
};

enum shufflecrypt_figure {
    SHUFFLECRYPT_FLOOR,
    SHUFFLECRYPT_TURN,
    SHUFFLECRYPT_HP,
    SHUFFLECRYPT_MAX_HP,
    SHUFFLECRYPT_GOLD,
    SHUFFLECRYPT_PAR,
};

struct shufflecrypt_thing {
    const char *kind; /* "player", "gate", "wraith", "gold" and so on; never freed */
    int32_t x, y;
    int32_t hp; /* 0 for what is not alive */
};

/* Deals a run's first floor. Rules 0 are the latest. NULL, with errno set, on failure. */
struct shufflecrypt_game *shufflecrypt_new(enum shufflecrypt_mode mode, uint32_t rules,
                                           uint32_t seed);
struct shufflecrypt_game *shufflecrypt_copy(const struct shufflecrypt_game *game);
void shufflecrypt_free(struct shufflecrypt_game *game);

/* Plays a turn, and deals the next floor or room if it left one. A failure changes nothing. */
bool shufflecrypt_play(struct shufflecrypt_game *game, enum shufflecrypt_action action);

/* The HP that an action would cost, or -1 if it is not legal. */
int32_t shufflecrypt_damage(const struct shufflecrypt_game *game, enum shufflecrypt_action action);

enum shufflecrypt_status shufflecrypt_status(const struct shufflecrypt_game *game);
uint32_t shufflecrypt_figure(const struct shufflecrypt_game *game, enum shufflecrypt_figure figure);

/* '#' for a wall, '.' for floor, and others in the tower. '\0' off the board. */
char shufflecrypt_terrain(const struct shufflecrypt_game *game, int32_t x, int32_t y);

/* Thing 0 is the player. Fails past the last. */
bool shufflecrypt_thing(const struct shufflecrypt_game *game, uint32_t index,
                        struct shufflecrypt_thing *thing);

#ifdef __cplusplus
}
#endif

#endif
