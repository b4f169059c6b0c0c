/* What the files of the crypt's sim_class share. */
#ifndef CMD_SIM_CRYPT_INTERNAL_H
#define CMD_SIM_CRYPT_INTERNAL_H

#include "cmd/sim/balance/series.h"

/* json.c */
void crypt_put_json(struct json *json, const struct game *game);

/* studies.c */

enum {
    CRYPT_STUDY_COUNT = 6,
};

extern const struct study crypt_studies[CRYPT_STUDY_COUNT];

#endif
