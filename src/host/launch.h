/* Starts the game for a player, with a ticket, a clean environment and limits. */
#ifndef HOST_LAUNCH_H
#define HOST_LAUNCH_H

#include "host/policy.h"
#include "host/request.h"
#include "store/hosted/ticket.h"
#include "util/complain.h"

/* Or complains and gives -1. Call it while still root: the game's account may not reach it. */
int launch_open_game(const char *called);

struct ticket launch_ticket(const struct policy *policy, const struct player *player, bool playing);

/* Becomes the game, or complains. */
void launch_game(int game, const struct policy *policy, const struct ticket *ticket,
                 struct request *request);

/* Runs the game only for its verdict on the options. */
enum exit_status launch_rehearsal(int game, const struct policy *policy, struct ticket ticket,
                                  struct request *request);

#endif
