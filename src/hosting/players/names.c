#include "hosting/players/player.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/action.h"
#include "engine/array.h"
#include "engine/name.h"
#include "hosting/folder/path.h"
#include "hosting/folder/shared_board.h"

static struct player_name in_lower_case(const char *name)
{
    struct player_name lower = {0};

    for (size_t i = 0; i < NAME_LENGTH_MOST && name[i]; i++)
        lower.text[i] = name_fold(name[i]);
    return lower;
}

/*
 * Moves and commands are reserved, because in plain mode one that was typed ahead would become the
 * name. Ids are reserved, because barring such a name would bar the owner of the id.
 */
static bool is_reserved(const char *name)
{
    static const char *const reserved[] = {"admin", "administrator", "guest", "help",
                                           "quit",  "reroll",        "root",  "shufflecrypt"};
    struct player_name lower = in_lower_case(name);

    for (size_t i = 0; i < COUNT_OF(reserved); i++)
        if (strcmp(lower.text, reserved[i]) == 0)
            return true;
    return text_starts_with(lower.text, DEFAULT_NAME_PREFIX) ||
           action_from_name(name, &(enum action){ACTION_UP}) ||
           player_from_id(&(struct player){0}, "", lower.text);
}

static struct host_path claim_on(const char *host, const char *name)
{
    return host_path_at("%s/names/%s", host, in_lower_case(name).text);
}

/* A default name has no file in names/, and only half of an id. It must match just one player. */
static bool find_unnamed(struct player *player, const char *host, const char *name)
{
    const struct player_name wanted = in_lower_case(name);
    uint32_t matches = 0;

    if (!text_starts_with(wanted.text, DEFAULT_NAME_PREFIX))
        return false;

    struct players players = players_in(host, "players");
    for (size_t i = 0; i < players.count; i++) {
        if (strcmp(player_name(&players.list[i]).text, wanted.text) == 0) {
            *player = players.list[i];
            matches++;
        }
    }
    free(players.list);
    return matches == 1;
}

/* A file in names/ counts only while its player has that name, since a crash can leave one. */
bool player_from_name(struct player *player, const char *host, const char *name)
{
    char id[HOSTED_ID_BYTES];

    if (!name_is_valid(name))
        return false;
    if (find_unnamed(player, host, name))
        return true;
    return note_read(claim_on(host, name), id, sizeof id) && player_from_id(player, host, id) &&
           name_matches(player_name(player).text, name);
}

static enum rename_result rename_locked(const struct player *player, const char *name)
{
    struct player_name old = player_name(player);
    struct player owner;
    bool in_use = player_from_name(&owner, player->host, name);

    if (in_use && strcmp(owner.id, player->id) != 0)
        return RENAME_TAKEN;
    if (!note_write(claim_on(player->host, name), player->id) ||
        !shared_board_rename(player, name) || !note_write(player_file(player, "name"), name))
        return RENAME_FAILED;
    if (old.chosen && !in_use)
        host_path_remove(claim_on(player->host, old.text));
    return RENAME_DONE;
}

enum rename_result player_rename(const struct player *player, const char *name)
{
    if (!name_is_valid(name))
        return RENAME_INVALID;
    if (is_reserved(name))
        return RENAME_RESERVED;
    int lock = lock_acquire(host_path_at("%s/names.lock", player->host));
    enum rename_result result = lock < 0 ? RENAME_FAILED : rename_locked(player, name);
    lock_file_close(lock);
    return result;
}
