/* shufflecrypt: finds the environment and the settings, then plays or prints. */
#include <signal.h>

#include "app/runs/progress.h"
#include "cmd/game/arguments.h"
#include "cmd/game/reports.h"
#include "frontend/frontend.h"
#include "hosting/game/hosted.h"
#include "hosting/players/launch_env.h"
#include "util/clock.h"

enum {
    LAST_WORDS_BYTES = 2048,
};

/* Prints the config file's problems, which the screen shows only until the first move. */
static void repeat_problems(const struct environment *env, const struct preferences *preferences)
{
    for (uint32_t i = 0; i < preferences->problem_count; i++)
        complain("%s: %s", env->remote ? "config" : env->store.config, preferences->problems[i]);
}

static enum exit_status play(struct environment *env, struct preferences *preferences,
                             const struct opening *opening)
{
    struct text parting = TEXT_OF_SIZE(LAST_WORDS_BYTES);
    struct text problem = TEXT_OF_SIZE(LAST_WORDS_BYTES);
    const bool plain = preferences->settings.plain || !fullscreen_possible();

    preferences->settings.plain = plain;

    struct session *session =
        session_open(env, preferences, plain ? plain_medium : fullscreen_medium, opening,
                     clock_milliseconds(), &problem);

    if (session == NULL) {
        complain("%s", problem.bytes);
        return EXIT_FAILED;
    }

    const enum exit_status status = plain ? plain_run(session) : fullscreen_run(session);

    if (!session_close(session, &parting, &problem))
        complain("%s", problem.bytes);
    if (!plain)
        repeat_problems(env, preferences);
    report_parting(&preferences->settings, parting.bytes);
    return status;
}

static enum exit_status review(struct environment *env, struct preferences *preferences,
                               struct run_filter filter)
{
    char name[RUN_NAME_BYTES];

    if (!report_find_run(env, filter, name))
        return EXIT_FAILED;

    const struct store_path path = store_recording(&env->store, name);

    return play(env, preferences, &(struct opening){.review = path.text});
}

static enum exit_status run(struct environment *env, const struct arguments *arguments)
{
    const enum mode mode = opening_mode(&arguments->opening);
    struct preferences preferences;

    preferences_load(&preferences, env->store.config);
    arguments_override(arguments, &preferences.settings);
    if (!text_locale_is_utf8())
        preferences.settings.ascii = true;
    if (arguments->opening.watch && env->watch == NULL) {
        complain("--watch is for a host: ssh -t HOST -- --watch. Here, try --replay FILE");
        return EXIT_WRONG_CALL;
    }
    if (arguments->review)
        return review(env, &preferences, (struct run_filter){mode, arguments->run, true});
    if (!arguments->prints)
        return play(env, &preferences, &arguments->opening);
    repeat_problems(env, &preferences);
    if (arguments->scores)
        return report_scores(env, &preferences.settings, mode, arguments->json);
    if (arguments->share)
        return report_card(env, &preferences.settings,
                           (struct run_filter){mode, arguments->run, true});
    if (arguments->cast)
        return report_cast(env, &preferences.settings,
                           (struct run_filter){mode, arguments->run, false},
                           arguments->opening.replay);
    if (arguments->dump)
        return report_dump(env, &preferences.settings,
                           (struct run_filter){mode, arguments->run, true});
    return report_export(env, (struct run_filter){mode, arguments->run, false});
}

/* Refuses what play would refuse, but writes no file, since the player has a game in progress. */
static enum exit_status dry_run(const struct store *store, const struct arguments *arguments)
{
    struct text problem = TEXT_OF_SIZE(LAST_WORDS_BYTES);
    struct preferences preferences;
    struct progress progress = {.settings = &preferences.settings};

    preferences_load(&preferences, store->config);
    arguments_override(arguments, &preferences.settings);
    profile_load(&progress.profile, store, &(struct fault){0});
    if (progress_allows(&progress, &arguments->opening.setup, &problem))
        return EXIT_OK;
    complain("%s", problem.bytes);
    return EXIT_FAILED;
}

int main(int argc, char **argv)
{
    struct arguments arguments;
    struct environment env = {.command = "shufflecrypt"};

    program_begin("shufflecrypt");
    arguments_read(&arguments, argc, argv);

    /* A full quota or a closed pipe must end in a failed write, which the game outlives. */
    signal(SIGXFSZ, SIG_IGN);
    if (!arguments.prints)
        signal(SIGPIPE, SIG_IGN);

    const bool hosted = launch_env_is_present();

    if (!hosted)
        env.store = store_at_home();
    else if (hosted_is_dry_run(&env.store))
        return (int)program_end(dry_run(&env.store, &arguments));
    else
        hosted_open(&env);

    env.index = index_for_player(&env.store);
    if (env.index == NULL)
        die("there is not enough memory to start");

    const enum exit_status status = run(&env, &arguments);

    index_close(env.index);
    if (hosted)
        hosted_close(&env);
    return (int)program_end(status);
}
