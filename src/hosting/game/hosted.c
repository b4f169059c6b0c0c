#include "hosting/game/hosted.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/array.h"
#include "hosting/folder/postings.h"
#include "hosting/folder/usage.h"
#include "hosting/game/allowance.h"
#include "hosting/game/visit.h"
#include "hosting/players/guests.h"
#include "hosting/players/roster.h"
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

static const char *refuse_run(struct environment *env)
{
    struct visit *visit = env->context;
    struct text why = text_in(visit->refusal, sizeof visit->refusal);

    if (!visit->launch.playing)
        return "This connection is for watching. Log in without --watch to play.";
    return allowance_remains(&visit->launch, &why) ? NULL : why.bytes;
}

static void run_opened(struct environment *env, const char *path)
{
    struct visit *visit = env->context;
    const char *slash = strrchr(path, '/');

    snprintf(visit->run, sizeof visit->run, "%s", slash ? slash + 1 : path);
    allowance_confine(&visit->launch, path);
    visit_update_live(visit);
}

static void run_closed(struct environment *env)
{
    struct visit *visit = env->context;

    visit->run[0] = '\0';
    visit_update_live(visit);
}

static bool post_runs(const struct visit *visit, uint32_t *posted)
{
    const struct player *player = &visit->launch.player;

    if (player_is_guest(player))
        return true;
    uint64_t lifted = allowance_lift();
    bool done = postings_catch_up(player, roster_name(player).text, posted);
    allowance_restore(lifted);
    return done;
}

static void run_scored(struct environment *env, struct session *session)
{
    const struct visit *visit = env->context;
    const struct player *player = &visit->launch.player;
    uint32_t posted = 0;

    if (!post_runs(visit, &posted))
        session_say(session, TONE_BAD, "The board cannot be written. This run will join it later.");
    if (posted > 0 && !roster_name(player).chosen && !player_has_flag(player, FLAG_ASKED))
        screen_open(session, &first_name_screen, NULL);
}

static const char *find_recording(struct environment *env, const struct score *score,
                                  struct text *path)
{
    const struct visit *visit = env->context;
    const struct host_path recording =
        postings_recording(visit->launch.player.host, score->recording);

    if (!host_path_exists(recording))
        return "This host no longer has that recording.";
    text_add(path, "%s", recording.path);
    return visit_withholds(env, &score->header);
}

static void word_visit(struct visit *visit)
{
    struct text command = text_in(visit->command, sizeof visit->command);
    struct text farewell = text_in(visit->idle_farewell, sizeof visit->idle_farewell);
    uint32_t seconds = visit->launch.idle_seconds;
    bool in_minutes = seconds % MINUTE_SECONDS == 0;
    uint32_t amount = in_minutes ? seconds / MINUTE_SECONDS : seconds;

    text_add(&command, "ssh -t ");
    text_add_escaped(&command, visit->launch.login);
    text_add(&command, " --");
    text_add(&farewell, "This host closes a connection after %" PRIu32 " %s%s without input.",
             amount, in_minutes ? "minute" : "second", amount == 1 ? "" : "s");
    if (visit->launch.playing && !player_is_guest(&visit->launch.player))
        text_add(&farewell, " Your run is waiting for you.");
}

static struct environment environment_for(struct visit *visit)
{
    const struct player *player = &visit->launch.player;
    bool guest = player_is_guest(player);
    struct environment env = {
        .store = player_store(player),
        .board_file = visit->board.path,
        .command = visit->command,
        .greeting = guest && visit->launch.playing ? GUEST_NOTICE : NULL,
        .guest = guest,
        .remote = true,
        .idle_limit = (int64_t)visit->launch.idle_seconds * 1000,
        .idle_farewell = visit->idle_farewell,
        .entries = entries,
        .entry_count = COUNT_OF(entries) - guest,
        .watch = &watch_screen,
        .context = visit,
        .refuse_run = refuse_run,
        .run_opened = run_opened,
        .run_closed = run_closed,
        .run_scored = run_scored,
        .find_recording = find_recording,
    };

    snprintf(env.store.name, sizeof env.store.name, "%s", roster_name(player).text);
    return env;
}

bool hosted_wanted(void)
{
    return launch_env_is_present();
}

bool hosted_rehearses(struct store *store)
{
    struct launch_env launch;

    if (!launch_env_read(&launch) || !launch.rehearsing)
        return false;
    *store = player_store(&launch.player);
    return true;
}

bool hosted_open(struct environment *env)
{
    struct visit *visit = calloc(1, sizeof *visit);

    if (!visit || !launch_env_read(&visit->launch)) {
        complain("the SHUFFLECRYPT_HOST variables are for shufflecrypt-host to set: unset them");
        free(visit);
        return false;
    }
    visit->board = postings_file(visit->launch.player.host);
    word_visit(visit);
    *env = environment_for(visit);

    /* An earlier game may have been killed between a run's end and its entry. */
    runs_settle(&env->store);
    post_runs(visit, &(uint32_t){0});
    visit_update_live(visit);
    return true;
}

static const char *parting_word(const struct launch_env *launch)
{
    if (player_has_flag(&launch->player, FLAG_BARRED))
        return "The administrator has barred your key from this host.";
    if (launch->playing && player_has_flag(&launch->player, FLAG_DISPLACED))
        return "Your key has logged in again, and your run has moved to that connection.";
    return launch->playing && player_is_guest(&launch->player) ? GUEST_NOTICE : NULL;
}

void hosted_close(struct environment *env)
{
    struct visit *visit = env->context;
    const struct player *player = &visit->launch.player;
    const char *parting = parting_word(&visit->launch);

    run_closed(env);
    post_runs(visit, &(uint32_t){0});
    usage_measure(player);
    if (player_is_guest(player))
        guest_leave(player, visit->launch.guests_kept);
    if (parting)
        fprintf(stderr, "%s\n", parting);
    free(visit);
    env->context = NULL;
}
