/* Guests' folders. No guest returns to one, so only the newest few are kept. */
#ifndef HOSTING_PLAYERS_GUESTS_H
#define HOSTING_PLAYERS_GUESTS_H

#include <stdbool.h>
#include <stdint.h>

#include "hosting/players/player.h"

/* Makes and claims the guest's folder, and leaves `kept` of those whose guests have gone. */
bool guest_arrive(const struct player *guest, uint32_t kept);

/* The same sweep, by a guest who now counts as gone. */
void guest_leave(const struct player *guest, uint32_t kept);

#endif
