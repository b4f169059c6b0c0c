/* Actions in a row, and sets of actions. */
#ifndef BOTS_LINE_H
#define BOTS_LINE_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/action.h"
#include "engine/crypt/search.h"

struct line {
    uint32_t length;
    uint8_t actions[CRYPT_LINE_MAX]; /* enum action */
};

/* One bit for each enum action. */
typedef uint16_t action_set;

static inline action_set action_set_of(enum action action)
{
    return (action_set)(1U << action);
}

static inline bool action_set_has(action_set set, enum action action)
{
    return (set & action_set_of(action)) != 0;
}

#endif
