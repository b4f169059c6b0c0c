#include "hosting/players/player.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/array.h"

#define GUEST_PREFIX "guest-"
#define FINGERPRINT_PREFIX "SHA256:"
#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
#define HEX_DIGITS "0123456789abcdef"
#define BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

enum {
    ID_DIGITS = 16,
    FINGERPRINT_DIGITS = 43,
};

static const char *const flag_files[] = {
    [FLAG_BARRED] = "barred",
    [FLAG_UNWATCHED] = "unwatched",
    [FLAG_ASKED] = "asked",
    [FLAG_DISPLACED] = "displaced",
};

bool host_prepare(const char *host)
{
    static const char *const folders[] = {"players", "guests", "names", "live", "recordings"};

    for (size_t i = 0; i < COUNT_OF(folders); i++)
        if (!host_path_make_folder(host_path_at("%s/%s", host, folders[i])))
            return false;
    return true;
}

static bool has_form(const char *text, const char *prefix, const char *digits, size_t count)
{
    size_t skip = strlen(prefix);

    return strncmp(text, prefix, skip) == 0 && strspn(text + skip, digits) == count &&
           text[skip + count] == '\0';
}

bool player_from_id(struct player *player, const char *host, const char *id)
{
    if (!has_form(id, "", HEX_DIGITS, ID_DIGITS) &&
        !has_form(id, GUEST_PREFIX, HEX_DIGITS, ID_DIGITS))
        return false;
    *player = (struct player){.host = host};
    memcpy(player->id, id, strlen(id));
    return true;
}

struct players players_in(const char *host, const char *folder)
{
    struct dirent **files = NULL;
    const int count = scandir(host_path_at("%s/%s", host, folder).text, &files, NULL, alphasort);
    struct players players = {.list = calloc(count > 0 ? (size_t)count : 1, sizeof *players.list)};

    for (int i = 0; i < count; i++) {
        if (players.list && player_from_id(&players.list[players.count], host, files[i]->d_name))
            players.count++;
        free(files[i]);
    }
    free(files);
    return players;
}

static uint32_t base64_value(char digit)
{
    static const char digits[] = BASE64_DIGITS;

    return (uint32_t)(strchr(digits, digit) - digits);
}

bool player_from_fingerprint(struct player *player, const char *host, const char *fingerprint)
{
    if (!has_form(fingerprint, FINGERPRINT_PREFIX, BASE64_DIGITS, FINGERPRINT_DIGITS))
        return false;
    *player = (struct player){.host = host};
    struct text id = text_in(player->id, sizeof player->id);

    /* Two digits of base64 make three of hex. */
    for (const char *pair = fingerprint + strlen(FINGERPRINT_PREFIX); id.length < ID_DIGITS;
         pair += 2)
        text_add(&id, "%03" PRIx32, base64_value(pair[0]) << 6 | base64_value(pair[1]));
    player->id[ID_DIGITS] = '\0';
    return true;
}

struct player player_as_guest(const char *host, time_t now, pid_t process)
{
    struct player guest = {.host = host};
    struct text id = text_in(guest.id, sizeof guest.id);

    text_add(&id, GUEST_PREFIX "%08" PRIx32 "%08" PRIx32, (uint32_t)now, (uint32_t)process);
    return guest;
}

bool player_is_guest(const struct player *player)
{
    return text_starts_with(player->id, GUEST_PREFIX);
}

uint64_t player_number(const struct player *player)
{
    return strtoull(player->id + strlen(player->id) - ID_DIGITS, NULL, 16);
}

struct store player_store(const struct player *player)
{
    struct store store = {.player_id = player_number(player)};

    snprintf(store.data, sizeof store.data, "%s", player_folder(player).text);
    if (!player_is_guest(player))
        snprintf(store.index, sizeof store.index, "%s/index/%s.sqlite", player->host, player->id);
    snprintf(store.config, sizeof store.config, "%s", player_file(player, "config").text);
    return store;
}

struct host_path player_folder(const struct player *player)
{
    return host_path_at("%s/%s/%s", player->host, player_is_guest(player) ? "guests" : "players",
                        player->id);
}

struct host_path player_file(const struct player *player, const char *name)
{
    return host_path_at("%s/%s", player_folder(player).text, name);
}

bool player_has_flag(const struct player *player, enum flag flag)
{
    return host_path_exists(player_file(player, flag_files[flag]));
}

bool player_set_flag(const struct player *player, enum flag flag, bool on)
{
    struct host_path file = player_file(player, flag_files[flag]);

    return on ? host_path_touch(file) : host_path_remove(file);
}

bool name_is_valid(const char *name)
{
    size_t length = strlen(name);

    return length >= NAME_LENGTH_LEAST && length <= NAME_LENGTH_MOST && strchr(LETTERS, name[0]) &&
           strspn(name, LETTERS "0123456789-_") == length;
}

struct player_name player_name(const struct player *player)
{
    struct player_name name = {0};

    name.chosen = note_read(player_file(player, "name"), name.text, sizeof name.text) &&
                  name_is_valid(name.text);
    if (player_is_guest(player))
        snprintf(name.text, sizeof name.text, "guest");
    else if (!name.chosen)
        snprintf(name.text, sizeof name.text, DEFAULT_NAME_PREFIX "%.8s", player->id);
    return name;
}
