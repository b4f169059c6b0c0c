/* shufflecrypt: finds the environment and the settings, then plays or prints. */
#include <signal.h>

#include "app/runs/progress.h"
#include "cmd/game/choices.h"
#include "cmd/game/reports.h"
#include "frontend/curses/fullscreen.h"
#include "frontend/plain/plain.h"
#include "hosting/game/hosted.h"
#include "util/clock.h"

enum {
    LAST_WORDS_BYTES = 1024,
};

/* The window showed these only until the first move. */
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
        session_open(env, preferences, opening, clock_milliseconds(), &problem);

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

static enum exit_status run(struct environment *env, const struct choices *choices)
{
    const enum mode mode = opening_mode(&choices->opening);
    struct preferences preferences;

    preferences_load(&preferences, env->store.config);
    choices_override(choices, &preferences.settings);
    if (!text_locale_is_utf8())
        preferences.settings.ascii = true;
    if (choices->opening.watch && env->watch == NULL) {
        complain("--watch is for a host: ssh -t HOST -- --watch. Here, try --replay FILE");
        return EXIT_WRONG_CALL;
    }
    if (choices->errand == ERRAND_PLAY)
        return play(env, &preferences, &choices->opening);
    repeat_problems(env, &preferences);
    if (choices->errand == ERRAND_SCORES)
        return report_scores(env, &preferences.settings, mode);
    if (choices->errand == ERRAND_DUMP)
        return report_dump(env, &preferences.settings, mode);
    return report_export(env, mode);
}

/* Refuses what play would refuse, but writes no file, since the player has a game in progress. */
static enum exit_status rehearse(const struct store *store, const struct choices *choices)
{
    struct text problem = TEXT_OF_SIZE(LAST_WORDS_BYTES);
    struct preferences preferences;
    struct profile profile;

    preferences_load(&preferences, store->config);
    choices_override(choices, &preferences.settings);
    profile_load(&profile, store, &(struct fault){0});
    if (progress_allows(&profile, &preferences.settings, &choices->opening.setup, &problem))
        return EXIT_OK;
    complain("%s", problem.bytes);
    return EXIT_FAILED;
}

int main(int argc, char **argv)
{
    struct choices choices;
    struct environment env = {.command = "shufflecrypt"};

    program_begin("shufflecrypt");

    const enum options_result read = choices_read(&choices, argc, argv);

    if (read != OPTIONS_READ)
        return (int)program_end(read == OPTIONS_ANSWERED ? EXIT_OK : EXIT_WRONG_CALL);

    /* A full quota or a closed pipe must end in a failed write, which the game outlives. */
    signal(SIGXFSZ, SIG_IGN);
    if (choices.errand == ERRAND_PLAY)
        signal(SIGPIPE, SIG_IGN);

    const bool hosted = hosted_wanted();

    if (!hosted)
        env.store = store_at_home();
    else if (hosted_rehearses(&env.store))
        return (int)program_end(rehearse(&env.store, &choices));
    else if (!hosted_open(&env))
        return EXIT_FAILED;

    const enum exit_status status = run(&env, &choices);

    if (hosted)
        hosted_close(&env);
    return (int)program_end(status);
}
