/* Checks the crypt's generation rules. */
#ifndef CMD_SIM_AUDIT_CRYPT_CHECK_H
#define CMD_SIM_AUDIT_CRYPT_CHECK_H

#include "cmd/sim/audit/breach.h"
#include "engine/crypt/search.h"

/* The rules that a freshly dealt floor and its proof break. */
breach_set crypt_check(const struct crypt *floor, const struct crypt_line *proof);

#endif
