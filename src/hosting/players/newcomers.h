/* Today's new keys, by address. The first of a day starts the list again. */
#ifndef HOSTING_PLAYERS_NEWCOMERS_H
#define HOSTING_PLAYERS_NEWCOMERS_H

#include <stdint.h>

enum newcomer_result {
    NEWCOMER_COUNTED,
    NEWCOMER_ONE_TOO_MANY,
    NEWCOMER_FAILED,
};

enum newcomer_result newcomer_count(const char *host, const char *address, uint32_t day,
                                    uint32_t most);

#endif
