/* Checks the crypt's generation rules. */
#ifndef SIM_AUDIT_CRYPT_CHECK_H
#define SIM_AUDIT_CRYPT_CHECK_H

#include "engine/crypt/search.h"
#include "sim/audit/breach.h"

/* The rules that a freshly dealt floor and its proof break. */
breach_set crypt_check(const struct crypt *floor, const struct crypt_line *proof);

#endif
