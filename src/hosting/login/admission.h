/* The limits that are checked at login. */
#ifndef HOSTING_LOGIN_ADMISSION_H
#define HOSTING_LOGIN_ADMISSION_H

#include <stdbool.h>

#include "hosting/login/caller.h"
#include "hosting/server/policy.h"

/*
 * Gives the player a seat and a folder for as long as this process lives, or tells them why not and
 * exits. A player who has come to play first displaces their own older game.
 */
void admit(const struct policy *policy, const struct caller *caller, bool playing);

/* Tells a player how to choose which of their keys they play as. */
void advise_on_keys(const struct policy *policy, FILE *out);

#endif
