/* The environment that a player's game gets: nothing from sshd, and little from the client. */
#ifndef HOST_ENVIRONMENT_H
#define HOST_ENVIRONMENT_H

#include <stdbool.h>

/* Empties this process's environment, but for checked values of TERM, COLORTERM and NO_COLOR. */
bool environment_clean(void);

#endif
