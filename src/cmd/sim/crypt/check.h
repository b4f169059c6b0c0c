/* Checks the crypt's generation rules. */
#ifndef CMD_SIM_CRYPT_CHECK_H
#define CMD_SIM_CRYPT_CHECK_H

#include "cmd/sim/audit/check.h"
#include "engine/crypt/search.h"

/* The rules that a freshly dealt floor and its proof break. */
violation_set crypt_check(const struct crypt *floor, const struct crypt_line *proof);

#endif
