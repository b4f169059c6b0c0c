/*
 * What `shufflecrypt-host session` tells the game that it starts, through one variable of the
 * environment for each field. The host's folder is the game's working directory: that works where
 * the game's account could not reach it by name, and keeps the name from players.
 */
#ifndef HOSTING_PLAYERS_LAUNCH_ENV_H
#define HOSTING_PLAYERS_LAUNCH_ENV_H

#include <stdbool.h>
#include <stdint.h>

#include "hosting/players/player.h"

#define HOST_FOLDER "."

enum {
    KIB = 1024,
    MIB = 1024 * KIB,
};

struct launch_env {
    struct player player;
    const char *login; /* ssh's arguments for reaching this host */
    uint32_t playing;  /* 1 when this is the player's one playing connection */
    uint32_t dry_run;  /* 1 when the game is only to check its options, and exit */
    uint32_t idle_seconds;
    uint32_t own_disk_kib;
    uint32_t total_disk_mib;
    uint32_t guests_kept;
};

bool launch_env_issue(const struct launch_env *launch);

/* Whether the game was started by a host. */
bool launch_env_is_present(void);

bool launch_env_read(struct launch_env *launch);

#endif
