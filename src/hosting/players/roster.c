#include "hosting/players/roster.h"

#include <stdio.h>
#include <string.h>

#include "engine/action.h"
#include "engine/array.h"
#include "hosting/folder/postings.h"
#include "hosting/folder/slot.h"

#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define LETTERS CAPITALS "abcdefghijklmnopqrstuvwxyz"
#define UNNAMED "player-"

static bool is_well_spelt(const char *name)
{
    size_t length = strlen(name);

    return length >= NAME_LENGTH_LEAST && length <= NAME_LENGTH_MOST && strchr(LETTERS, name[0]) &&
           strspn(name, LETTERS "0123456789-_") == length;
}

static struct hosted_name in_lower_case(const char *name)
{
    struct hosted_name lower = {0};

    for (size_t i = 0; i < NAME_LENGTH_MOST && name[i]; i++)
        lower.text[i] = (char)(strchr(CAPITALS, name[i]) ? name[i] - 'A' + 'a' : name[i]);
    return lower;
}

/*
 * In plain mode, a move or a command that was typed ahead must not be taken for a name. Nor may
 * an id be one, or an administrator who bars that name would bar the id's owner.
 */
static bool is_reserved(const char *name)
{
    static const char *const reserved[] = {"admin", "administrator", "guest", "help",
                                           "quit",  "reroll",        "root",  "shufflecrypt"};
    struct hosted_name lower = in_lower_case(name);

    for (size_t i = 0; i < COUNT_OF(reserved); i++)
        if (strcmp(lower.text, reserved[i]) == 0)
            return true;
    return strncmp(lower.text, UNNAMED, strlen(UNNAMED)) == 0 ||
           action_from_name(name, &(enum action){ACTION_UP}) ||
           player_from_id(&(struct player){0}, "", lower.text);
}

static struct host_path claim_on(const char *host, const char *name)
{
    return host_path_at("%s/names/%s", host, in_lower_case(name).text);
}

struct hosted_name roster_name(const struct player *player)
{
    struct hosted_name name = {0};

    name.chosen = note_read(player_file(player, "name"), name.text, sizeof name.text) &&
                  is_well_spelt(name.text);
    if (player_is_guest(player))
        snprintf(name.text, sizeof name.text, "guest");
    else if (!name.chosen)
        snprintf(name.text, sizeof name.text, UNNAMED "%.8s", player->id);
    return name;
}

struct search {
    const char *host;
    struct hosted_name name;
    struct player found;
    uint32_t count;
};

static void note_bearer(void *context, const char *id)
{
    struct search *search = context;
    struct player player;

    if (player_from_id(&player, search->host, id) &&
        strcmp(roster_name(&player).text, search->name.text) == 0) {
        search->found = player;
        search->count++;
    }
}

/* Such a name has no claim, and holds only half of an id. If two share it, it finds neither. */
static bool find_unnamed(struct player *player, const char *host, const char *name)
{
    struct search search = {.host = host, .name = in_lower_case(name)};

    if (strncmp(search.name.text, UNNAMED, strlen(UNNAMED)) != 0 ||
        !host_path_list(host_path_at("%s/players", host), note_bearer, &search) ||
        search.count != 1)
        return false;
    *player = search.found;
    return true;
}

/* A claim counts only while its player bears the name, so one left by a crash holds nothing. */
bool roster_find(struct player *player, const char *host, const char *name)
{
    char id[HOSTED_ID_BYTES];

    if (!is_well_spelt(name))
        return false;
    if (find_unnamed(player, host, name))
        return true;
    return note_read(claim_on(host, name), id, sizeof id) && player_from_id(player, host, id) &&
           strcmp(in_lower_case(roster_name(player).text).text, in_lower_case(name).text) == 0;
}

static enum naming rename_alone(const struct player *player, const char *name)
{
    struct hosted_name old = roster_name(player);
    struct player bearer;
    bool borne = roster_find(&bearer, player->host, name);

    if (borne && strcmp(bearer.id, player->id) != 0)
        return NAMING_TAKEN;
    if (!note_write(claim_on(player->host, name), player->id) || !postings_rename(player, name) ||
        !note_write(player_file(player, "name"), name))
        return NAMING_FAILED;
    if (old.chosen && !borne)
        host_path_remove(claim_on(player->host, old.text));
    return NAMING_DONE;
}

enum naming roster_rename(const struct player *player, const char *name)
{
    if (!is_well_spelt(name))
        return NAMING_MISSPELT;
    if (is_reserved(name))
        return NAMING_RESERVED;
    int lock = slots_enter(host_path_at("%s/names.lock", player->host));
    enum naming naming = lock < 0 ? NAMING_FAILED : rename_alone(player, name);
    slots_leave(lock);
    return naming;
}
