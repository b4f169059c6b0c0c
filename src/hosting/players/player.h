/* A host's players. Each has a folder laid out as at home, with a few notes beside. */
#ifndef HOSTING_PLAYERS_PLAYER_H
#define HOSTING_PLAYERS_PLAYER_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#include "hosting/folder/path.h"
#include "store/store.h"

enum {
    HOSTED_ID_BYTES = 32,
};

struct player {
    const char *host; /* the host's folder */
    char id[HOSTED_ID_BYTES];
};

/* Makes what a host's folder must hold. */
bool host_prepare(const char *host);

/* Fails unless `id` is a key's or a guest's. Any such id is safe in a path. */
bool player_from_id(struct player *player, const char *host, const char *id);

/* The players who have a file in one of the host's folders, by id. The caller frees `list`. */
struct players {
    struct player *list;
    size_t count;
};

struct players players_in(const char *host, const char *folder);

/* The id is the first 64 bits of a fingerprint such as ssh-keygen prints: "SHA256:" and base64. */
bool player_from_fingerprint(struct player *player, const char *host, const char *fingerprint);

/* Guests' ids sort by the time of arrival. */
struct player player_as_guest(const char *host, time_t now, pid_t process);

bool player_is_guest(const struct player *player);

/* The id as recordings and scores hold it. */
uint64_t player_number(const struct player *player);

/* The player's runs, scores and settings. The store's name is left empty. */
struct store player_store(const struct player *player);

struct host_path player_folder(const struct player *player);
struct host_path player_file(const struct player *player, const char *name);

#define DEFAULT_NAME_PREFIX "player-"

enum {
    NAME_LENGTH_LEAST = 2,
    NAME_LENGTH_MOST = 16,
};

struct player_name {
    char text[NAME_LENGTH_MOST + 1];
    bool chosen; /* else it is "guest", or "player-" and the start of the id */
};

bool name_is_valid(const char *name);
struct player_name player_name(const struct player *player);

enum flag {
    FLAG_BARRED,    /* by the administrator */
    FLAG_UNWATCHED, /* opted out of being watched */
    FLAG_ASKED,     /* has been asked for a name */
    FLAG_DISPLACED, /* a newer login is waiting for the older one to end */
};

bool player_has_flag(const struct player *player, enum flag flag);
bool player_set_flag(const struct player *player, enum flag flag, bool on);

/* names.c: players' names. No two differ only in letter case, and none needs escaping anywhere. */

bool player_from_name(struct player *player, const char *host, const char *name);

enum rename_result {
    RENAME_DONE,
    RENAME_INVALID, /* not 2 to 16 of the ASCII letters, digits, - and _, with a letter first */
    RENAME_RESERVED,
    RENAME_TAKEN,
    RENAME_FAILED,
};

/* Renames the player, on the board too, and frees their old name. */
enum rename_result player_rename(const struct player *player, const char *name);

#endif
