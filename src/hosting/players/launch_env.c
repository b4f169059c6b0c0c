#include "hosting/players/launch_env.h"

#include <inttypes.h>
#include <stddef.h>
#include <stdlib.h>

#include "engine/array.h"
#include "util/number.h"

#define PLAYER_VARIABLE "SHUFFLECRYPT_HOST_PLAYER"
#define LOGIN_VARIABLE "SHUFFLECRYPT_HOST_LOGIN"

static const struct {
    const char *variable;
    size_t offset;
} numbers[] = {
    {"SHUFFLECRYPT_HOST_PLAYING", offsetof(struct ticket, playing)},
    {"SHUFFLECRYPT_HOST_REHEARSING", offsetof(struct ticket, rehearsing)},
    {"SHUFFLECRYPT_HOST_IDLE", offsetof(struct ticket, idle_seconds)},
    {"SHUFFLECRYPT_HOST_OWN_DISK", offsetof(struct ticket, own_disk_kib)},
    {"SHUFFLECRYPT_HOST_TOTAL_DISK", offsetof(struct ticket, total_disk_mib)},
    {"SHUFFLECRYPT_HOST_GUESTS_KEPT", offsetof(struct ticket, guests_kept)},
};

static uint32_t *number_in(struct ticket *ticket, size_t row)
{
    return (uint32_t *)((char *)ticket + numbers[row].offset);
}

bool ticket_issue(const struct ticket *ticket)
{
    struct ticket copy = *ticket;

    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct text value = TEXT_OF_SIZE(sizeof "4294967295");

        text_add(&value, "%" PRIu32, *number_in(&copy, i));
        if (setenv(numbers[i].variable, value.bytes, 1) != 0)
            return false;
    }
    return setenv(PLAYER_VARIABLE, ticket->player.id, 1) == 0 &&
           setenv(LOGIN_VARIABLE, ticket->login, 1) == 0;
}

bool ticket_is_present(void)
{
    return getenv(PLAYER_VARIABLE) != NULL;
}

bool ticket_read(struct ticket *ticket)
{
    const char *id = getenv(PLAYER_VARIABLE);

    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        const char *value = getenv(numbers[i].variable);

        if (!value || !number_parse(value, 0, UINT32_MAX, number_in(ticket, i)))
            return false;
    }
    ticket->login = getenv(LOGIN_VARIABLE);
    return ticket->login && id && player_from_id(&ticket->player, HOST_FOLDER, id);
}
