/* The screens that every session has. A comment names the argument of one that takes any. */
#ifndef APP_SCREENS_SCREENS_H
#define APP_SCREENS_SCREENS_H

#include "app/panels/screen.h"

extern const struct screen build_screen;
extern const struct screen codex_screen;
extern const struct screen help_screen;
extern const struct screen keys_screen;
extern const struct screen menu_screen;
extern const struct screen past_runs_screen;
extern const struct screen result_screen; /* struct result_request */
extern const struct screen scores_screen;
extern const struct screen seed_screen;
extern const struct screen settings_screen;
extern const struct screen statistics_screen;
extern const struct screen unfinished_screen;

struct result_request {
    const struct score *score;
    bool own; /* from the player's own scores, and not a shared board */
};

/* Starts a run, by way of the kits screen if there is anything to choose there. */
void begin_run(struct screen_context *context, enum mode mode, enum origin origin, uint32_t seed);

/* The names by which the menu's entries can be typed, and then NULL; and what typing one does. */
const char *menu_name(const struct screen_context *context, uint32_t index);
void menu_follow(struct screen_context *context, const char *name);

void ask_to_quit(struct screen_context *context);
void ask_for_new_run(struct screen_context *context);
void ask_to_retire(struct screen_context *context);
void ask_to_delete(struct screen_context *context, const char *run_name);

/* `taken`: this copy had the run until now. */
void ask_about_other_copy(struct screen_context *context, const char *run_name, enum mode mode,
                          bool taken);

#endif
