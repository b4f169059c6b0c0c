#include "hosting/players/launch_env.h"

#include <inttypes.h>
#include <stddef.h>
#include <stdlib.h>

#include "engine/array.h"
#include "util/text.h"

#define PLAYER_VARIABLE "SHUFFLECRYPT_HOST_PLAYER"
#define LOGIN_VARIABLE "SHUFFLECRYPT_HOST_LOGIN"

static const struct {
    const char *variable;
    size_t offset;
} numbers[] = {
    {"SHUFFLECRYPT_HOST_PLAYING", offsetof(struct launch_env, playing)},
    {"SHUFFLECRYPT_HOST_DRY_RUN", offsetof(struct launch_env, dry_run)},
    {"SHUFFLECRYPT_HOST_IDLE", offsetof(struct launch_env, idle_seconds)},
    {"SHUFFLECRYPT_HOST_OWN_DISK", offsetof(struct launch_env, own_disk_kib)},
    {"SHUFFLECRYPT_HOST_TOTAL_DISK", offsetof(struct launch_env, total_disk_mib)},
    {"SHUFFLECRYPT_HOST_GUESTS_KEPT", offsetof(struct launch_env, guests_kept)},
};

static uint32_t *number_in(struct launch_env *launch, size_t row)
{
    return (uint32_t *)((char *)launch + numbers[row].offset);
}

bool launch_env_issue(const struct launch_env *launch)
{
    struct launch_env copy = *launch;

    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct text value = TEXT_OF_SIZE(sizeof "4294967295");

        text_add(&value, "%" PRIu32, *number_in(&copy, i));
        if (setenv(numbers[i].variable, value.bytes, 1) != 0)
            return false;
    }
    return setenv(PLAYER_VARIABLE, launch->player.id, 1) == 0 &&
           setenv(LOGIN_VARIABLE, launch->login, 1) == 0;
}

bool launch_env_is_present(void)
{
    return getenv(PLAYER_VARIABLE) != NULL;
}

bool launch_env_read(struct launch_env *launch)
{
    const char *id = getenv(PLAYER_VARIABLE);

    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        const char *value = getenv(numbers[i].variable);

        if (!value || !number_parse(value, 0, UINT32_MAX, number_in(launch, i)))
            return false;
    }
    launch->login = getenv(LOGIN_VARIABLE);
    return launch->login && id && player_from_id(&launch->player, HOST_FOLDER, id);
}
