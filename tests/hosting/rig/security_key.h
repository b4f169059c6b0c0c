/* A security key without the hardware: an agent that signs as an untouched FIDO token does. */
#ifndef TESTS_HOSTING_RIG_SECURITY_KEY_H
#define TESTS_HOSTING_RIG_SECURITY_KEY_H

#include "hosting/rig/server.h"

/* Runs ssh with that key alone, and without a terminal or input. */
struct finished ssh_run_with_security_key(const struct server *server, const char *command);

#endif
