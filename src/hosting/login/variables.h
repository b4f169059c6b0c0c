/* The environment that a player's game gets: nothing from sshd, and little from the client. */
#ifndef HOSTING_LOGIN_VARIABLES_H
#define HOSTING_LOGIN_VARIABLES_H

#include <stdbool.h>

/* Empties this process's environment, but for checked values of TERM, COLORTERM and NO_COLOR. */
bool variables_clean(void);

#endif
