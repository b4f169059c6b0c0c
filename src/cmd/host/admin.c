/* What an administrator does to a running host: look, strike, bar and dismiss. */
#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <string.h>

#include "cmd/host/subcommand.h"
#include "engine/name.h"
#include "hosting/folder/shared_board.h"
#include "hosting/folder/usage.h"
#include "hosting/players/launch_env.h"
#include "hosting/players/player.h"
#include "hosting/players/presence.h"
#include "hosting/server/private_server.h"
#include "present/presenter.h"
#include "store/scores/scores.h"
#include "util/lines.h"

enum {
    PAUSE_MILLISECONDS = 100,
    PAUSES_MAX = 30,
};

/*
 * It accepts the folder that try was given as well as the one inside it. Both try and config's
 * script make players/, so a host is known by it before anyone has played.
 */
static void enter_host(const struct host_call *call)
{
    struct host_path inner = host_path_at("%s/" PRIVATE_SERVER_DATA, call->policy.folder);

    folder_enter(host_path_exists(inner) ? inner.text : call->policy.folder);
    if (!host_path_exists(host_path_at(HOST_FOLDER "/players")))
        die("%s is not a host's folder: --dir names another", call->policy.folder);
}

static struct player find_player(const char *who)
{
    struct player player;

    if ((player_from_id(&player, HOST_FOLDER, who) && host_path_exists(player_folder(&player))) ||
        player_from_fingerprint(&player, HOST_FOLDER, who) ||
        player_from_name(&player, HOST_FOLDER, who))
        return player;
    die("there is no player \"%s\": status and entries list names and ids", who);
}

static void require(bool succeeded, const struct host_call *call)
{
    if (!succeeded)
        die("cannot change the files in %s: %s", call->policy.folder, strerror(errno));
}

static void print_seat(void *context, const struct seat *seat, pid_t process)
{
    struct player player;

    (void)process;
    if (!player_from_id(&player, HOST_FOLDER, seat->player))
        return;
    ++*(uint32_t *)context;
    printf("%-22s  %-16s  %s\n", player.id, player_name(&player).text, seat->address);
}

void host_status(struct host_call *call)
{
    uint32_t seated = 0;

    enter_host(call);
    seats_visit(HOST_FOLDER, print_seat, &seated);
    printf("%" PRIu32 " connected, %" PRIu64 " KiB in use\n", seated,
           usage_measure_all(HOST_FOLDER) / KIB);
}

static bool print_entry(void *context, const struct score *score)
{
    const struct player *wanted = context;
    const char *floor_name = mode_presenter(score->header.setup.mode)->floor_name(score->floor);
    struct text name = TEXT_OF_SIZE(LINE_BYTES_MAX);
    struct text pace = TEXT_OF_SIZE(sizeof "4294967295/s");
    struct text entry = TEXT_OF_SIZE(LINE_BYTES_MAX);

    if (wanted && score->header.player_id != player_number(wanted))
        return true;
    text_add_escaped(&name, score->header.player);
    text_add_escaped(&entry, score->recording);
    printf("%s  %-16s  %-8s  ", entry.bytes, name.bytes, category_name(score_category(score)));
    if (floor_name != NULL)
        printf("%c%s", name_fold(floor_name[0]), floor_name + 1);
    else
        printf("floor %" PRIu32, score->floor);
    score_add_pace(&pace, score);
    printf("  %" PRIu32 " turns  pace %s", score->turns, pace.bytes);
    if (mode_class_of(score->header.setup.mode)->has_par)
        printf("  %" PRIu32 " of %" PRIu32 " in par", score->feats[FEAT_IN_PAR], score->passed);
    putchar('\n');
    return true;
}

void host_entries(struct host_call *call)
{
    struct player player;
    struct fault fault;

    enter_host(call);
    if (call->operand)
        player = find_player(call->operand);
    if (!scores_each(shared_board_file(HOST_FOLDER).text, print_entry,
                     call->operand ? &player : NULL, &fault))
        die("cannot read the board: %s", fault.reason);
}

void host_strike(struct host_call *call)
{
    uint32_t struck = 0;

    enter_host(call);
    require(shared_board_strike(HOST_FOLDER, call->operand, 0, &struck), call);
    if (struck == 0)
        die("there is no entry \"%s\": it is the first word of a line that entries prints",
            call->operand);
    printf("Struck 1 entry.\n");
}

/* The context is one player, or NULL for all. */
static void disconnect(void *context, const struct seat *seat, pid_t process)
{
    const struct player *player = context;

    if (process != 0 && (!player || strcmp(seat->player, player->id) == 0))
        kill(process, SIGTERM);
}

/* The flag comes first, so that a run which ends meanwhile is not posted. */
void host_bar(struct host_call *call)
{
    struct player player;
    uint32_t struck = 0;

    enter_host(call);
    player = find_player(call->operand);
    require(host_path_make_folder(player_folder(&player)) &&
                player_set_flag(&player, FLAG_BARRED, true) &&
                seats_visit(HOST_FOLDER, disconnect, &player) &&
                shared_board_strike(player.host, NULL, player_number(&player), &struck),
            call);
    printf("Barred %s, and struck %" PRIu32 " %s.\n", player.id, struck,
           struck == 1 ? "entry" : "entries");
}

void host_unbar(struct host_call *call)
{
    struct player player;

    enter_host(call);
    player = find_player(call->operand);
    require(player_set_flag(&player, FLAG_BARRED, false), call);
}

static void note_seated(void *context, const struct seat *seat, pid_t process)
{
    (void)seat, (void)process;
    *(bool *)context = true;
}

/* It also pauses after the last game has ended, so that sshd can send what the games printed. */
void host_dismiss(struct host_call *call)
{
    bool seated = true;

    enter_host(call);
    require(seats_visit(HOST_FOLDER, disconnect, NULL), call);
    for (uint32_t pauses = 0; seated && pauses < PAUSES_MAX; pauses++) {
        seated = false;
        seats_visit(HOST_FOLDER, note_seated, &seated);
        poll(NULL, 0, PAUSE_MILLISECONDS);
    }
}
