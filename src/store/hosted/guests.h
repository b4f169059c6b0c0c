/* Guests' folders. No guest returns to one, so only the newest few are kept. */
#ifndef STORE_HOSTED_GUESTS_H
#define STORE_HOSTED_GUESTS_H

#include <stdbool.h>
#include <stdint.h>

#include "store/hosted/player.h"

/* Makes and claims the guest's folder, and leaves `kept` of those whose guests have gone. */
bool guest_arrive(const struct player *guest, uint32_t kept);

/* The same sweep, by a guest who now counts as gone. */
void guest_leave(const struct player *guest, uint32_t kept);

#endif
