/* What a call of `balance` asks for. */
#ifndef CMD_SIM_BALANCE_REQUEST_H
#define CMD_SIM_BALANCE_REQUEST_H

#include <stdbool.h>
#include <stdint.h>

#include "cmd/sim/balance/series.h"
#include "cmd/sim/common.h"

struct balance_request {
    struct common common;
    const char *folder; /* of recordings, or NULL for bots */
    bool lists_numbers;
    uint32_t skills;  /* with the bit 1 << skill; 0 when none was named */
    uint32_t studies; /* with the bit 1 << index */
    struct trial model;
    bool compares;
    struct tower_rules versus;
};

void request_read(struct balance_request *request, int argc, char **argv);

#endif
