/* What every server must refuse a player. */
#ifndef TESTS_HOSTING_RIG_REFUSALS_H
#define TESTS_HOSTING_RIG_REFUSALS_H

#include "hosting/rig/server.h"

/* No command, option that names a file, file transfer or forwarding. */
void assert_only_the_game(const struct server *server, const char *key);

#endif
