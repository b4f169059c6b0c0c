#include "store/hosted/player.h"

#include <inttypes.h>
#include <string.h>

#include "engine/array.h"

#define GUEST_PREFIX "guest-"
#define FINGERPRINT_PREFIX "SHA256:"
#define HEX_DIGITS "0123456789abcdef"
#define BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

enum {
    GUEST_ID_DIGITS = 18,
    FINGERPRINT_DIGITS = 43,
};

static const char *const mark_files[] = {
    [MARK_BARRED] = "barred",
    [MARK_UNWATCHED] = "unwatched",
    [MARK_ASKED] = "asked",
    [MARK_DISPLACED] = "displaced",
};

bool host_prepare(const char *host)
{
    static const char *const folders[] = {"players", "guests", "names", "live", "recordings"};

    for (size_t i = 0; i < COUNT_OF(folders); i++)
        if (!place_make_folder(place_at("%s/%s", host, folders[i])))
            return false;
    return true;
}

static bool is_spelled(const char *text, const char *prefix, const char *digits, size_t count)
{
    size_t skip = strlen(prefix);

    return strncmp(text, prefix, skip) == 0 && strspn(text + skip, digits) == count &&
           text[skip + count] == '\0';
}

bool player_from_id(struct player *player, const char *host, const char *id)
{
    if (!is_spelled(id, "", HEX_DIGITS, KEY_ID_DIGITS) &&
        !is_spelled(id, GUEST_PREFIX, HEX_DIGITS, GUEST_ID_DIGITS))
        return false;
    *player = (struct player){.host = host};
    memcpy(player->id, id, strlen(id));
    return true;
}

static uint32_t base64_value(char digit)
{
    static const char digits[] = BASE64_DIGITS;

    return (uint32_t)(strchr(digits, digit) - digits);
}

bool player_from_fingerprint(struct player *player, const char *host, const char *fingerprint)
{
    if (!is_spelled(fingerprint, FINGERPRINT_PREFIX, BASE64_DIGITS, FINGERPRINT_DIGITS))
        return false;
    *player = (struct player){.host = host};
    struct text id = text_in(player->id, sizeof player->id);

    /* Two digits of base64 make three of hex. */
    for (const char *pair = fingerprint + strlen(FINGERPRINT_PREFIX); id.length < KEY_ID_DIGITS;
         pair += 2)
        text_add(&id, "%03" PRIx32, base64_value(pair[0]) << 6 | base64_value(pair[1]));
    return true;
}

struct player player_as_guest(const char *host, time_t now, pid_t process)
{
    struct player guest = {.host = host};
    struct text id = text_in(guest.id, sizeof guest.id);

    text_add(&id, GUEST_PREFIX "%010" PRIx64 "%08" PRIx32, (uint64_t)now, (uint32_t)process);
    return guest;
}

bool player_is_guest(const struct player *player)
{
    return strncmp(player->id, GUEST_PREFIX, strlen(GUEST_PREFIX)) == 0;
}

struct place player_folder(const struct player *player)
{
    return place_at("%s/%s/%s", player->host, player_is_guest(player) ? "guests" : "players",
                    player->id);
}

struct place player_file(const struct player *player, const char *name)
{
    return place_at("%s/%s", player_folder(player).path, name);
}

bool player_has_mark(const struct player *player, enum mark mark)
{
    return place_exists(player_file(player, mark_files[mark]));
}

bool player_set_mark(const struct player *player, enum mark mark, bool on)
{
    struct place file = player_file(player, mark_files[mark]);

    return on ? place_touch(file) : place_remove(file);
}
