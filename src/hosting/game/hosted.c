#include "hosting/game/hosted.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "engine/array.h"
#include "hosting/folder/shared_board.h"
#include "hosting/folder/usage.h"
#include "hosting/game/hosted_game.h"
#include "hosting/players/player.h"
#include "hosting/players/presence.h"
#include "store/runs/runs.h"
#include "util/complain.h"

#define GUEST_NOTICE "You are a guest. To keep and rank runs, run ssh-keygen and log in again."

enum {
    MINUTE_SECONDS = 60,
};

/* Guests have no name, so they get all but the last. */
static const struct environment_entry entries[] = {
    {"Watch a game", &watch_screen},
    {"Who may watch you", &audience_screen},
    {"Your name", &name_screen},
};

static const char *refuse_run(struct environment *env, const struct screen **remedy)
{
    struct hosted_game *hosted = env->context;
    struct text why = text_in(hosted->refusal, sizeof hosted->refusal);
    bool own_is_full = false;

    if (!hosted->launch.playing)
        return "This connection is for watching. Log in without --watch to play.";
    if (quota_allows_run(&hosted->launch, &why, &own_is_full))
        return NULL;
    if (own_is_full)
        *remedy = &prune_screen;
    return why.bytes;
}

static void run_opened(struct environment *env, const char *path)
{
    struct hosted_game *hosted = env->context;
    const char *slash = strrchr(path, '/');

    snprintf(hosted->run, sizeof hosted->run, "%s", slash ? slash + 1 : path);
    env->store.recording_bytes_max = quota_for_recording(&hosted->launch, path);
    hosted_game_update_live(hosted);
}

static void run_closed(struct environment *env)
{
    struct hosted_game *hosted = env->context;

    hosted->run[0] = '\0';
    hosted_game_update_live(hosted);
}

static bool post_runs(const struct hosted_game *hosted, uint32_t *posted)
{
    const struct player *player = &hosted->launch.player;

    return player_is_guest(player) || shared_board_post(player, posted);
}

static const struct screen *run_scored(struct environment *env, struct ui *ui)
{
    const struct hosted_game *hosted = env->context;
    const struct player *player = &hosted->launch.player;
    uint32_t posted = 0;

    if (!post_runs(hosted, &posted))
        ui_say(ui, TONE_BAD, "The board cannot be written. This run will join it later.");
    if (posted > 0 && !player_name(player).chosen && !player_has_flag(player, FLAG_ASKED))
        return &first_name_screen;
    return NULL;
}

static const char *find_recording(struct environment *env, const struct score *score,
                                  struct text *path)
{
    const struct hosted_game *hosted = env->context;
    const struct host_path recording =
        shared_board_recording(hosted->launch.player.host, score->recording);

    if (!host_path_exists(recording))
        return "This host no longer has that recording.";
    text_add(path, "%s", recording.text);
    return hosted_game_withholds(env, &score->header);
}

static void write_messages(struct hosted_game *hosted)
{
    struct text command = text_in(hosted->command, sizeof hosted->command);
    struct text farewell = text_in(hosted->idle_farewell, sizeof hosted->idle_farewell);
    uint32_t seconds = hosted->launch.idle_seconds;
    bool in_minutes = seconds % MINUTE_SECONDS == 0;
    uint32_t amount = in_minutes ? seconds / MINUTE_SECONDS : seconds;

    text_add(&command, "ssh -t ");
    text_add_escaped(&command, hosted->launch.login);
    text_add(&command, " --");
    text_add(&farewell, "This host closes a connection after %" PRIu32 " %s%s without input.",
             amount, in_minutes ? "minute" : "second", amount == 1 ? "" : "s");
    if (hosted->launch.playing && !player_is_guest(&hosted->launch.player))
        text_add(&farewell, " Your run is waiting for you.");
}

static struct environment environment_for(struct hosted_game *hosted)
{
    const struct player *player = &hosted->launch.player;
    bool guest = player_is_guest(player);
    struct environment env = {
        .store = player_store(player),
        .shared_index = shared_board_index(player->host),
        .command = hosted->command,
        .greeting = guest && hosted->launch.playing ? GUEST_NOTICE : NULL,
        .guest = guest,
        .remote = true,
        .idle_limit = (int64_t)hosted->launch.idle_seconds * 1000,
        .idle_farewell = hosted->idle_farewell,
        .entries = entries,
        .entry_count = COUNT_OF(entries) - guest,
        .watch = &watch_screen,
        .context = hosted,
        .refuse_run = refuse_run,
        .run_opened = run_opened,
        .run_closed = run_closed,
        .run_scored = run_scored,
        .find_recording = find_recording,
    };

    snprintf(env.store.name, sizeof env.store.name, "%s", player_name(player).text);
    return env;
}

bool hosted_is_dry_run(struct store *store)
{
    struct launch_env launch;

    if (!launch_env_read(&launch) || !launch.dry_run)
        return false;
    *store = player_store(&launch.player);
    return true;
}

void hosted_open(struct environment *env)
{
    static struct hosted_game connection; /* a process serves only one */
    struct hosted_game *hosted = &connection;

    if (!launch_env_read(&hosted->launch))
        die("the SHUFFLECRYPT_HOST variables are for shufflecrypt-host to set: unset them");
    write_messages(hosted);
    *env = environment_for(hosted);
    if (!env->shared_index)
        die("there is not enough memory to start");

    /* An earlier game may have been killed between a run's end and its entry. */
    runs_settle(&env->store);
    post_runs(hosted, &(uint32_t){0});
    hosted_game_update_live(hosted);
}

static const char *exit_message(const struct launch_env *launch)
{
    if (player_has_flag(&launch->player, FLAG_BARRED))
        return "The administrator has barred your key from this host.";
    if (launch->playing && player_has_flag(&launch->player, FLAG_DISPLACED))
        return "Your key has logged in again, and your run has moved to that connection.";
    return launch->playing && player_is_guest(&launch->player) ? GUEST_NOTICE : NULL;
}

void hosted_close(struct environment *env)
{
    struct hosted_game *hosted = env->context;
    const struct player *player = &hosted->launch.player;
    const char *parting = exit_message(&hosted->launch);

    index_close(env->shared_index);
    run_closed(env);
    post_runs(hosted, &(uint32_t){0});
    usage_measure(player);
    if (player_is_guest(player))
        guest_leave(player, hosted->launch.guests_kept);
    if (parting)
        fprintf(stderr, "%s\n", parting);
}
