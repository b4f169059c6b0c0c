/* The screens that every session has. */
#ifndef APP_SCREENS_SCREENS_H
#define APP_SCREENS_SCREENS_H

#include "analysis/puzzles/puzzle.h"
#include "app/panels/screen.h"

extern const struct screen build_screen;
extern const struct screen codex_screen;
extern const struct screen daily_screen;
extern const struct screen help_screen;
extern const struct screen keys_screen;
extern const struct screen menu_screen;
extern const struct screen past_runs_screen;
extern const struct screen scores_screen;
extern const struct screen seed_screen;
extern const struct screen settings_screen;
extern const struct screen statistics_screen;
extern const struct screen unfinished_screen;

/* `own`: the score is from the player's own scores, and not from a shared board. */
void show_result(struct screen_context *context, const struct score *score, bool own);

/* Starts a run, by way of the kits screen if there is anything to choose there. */
void begin_run(struct screen_context *context, enum mode mode, enum origin origin, uint32_t seed);

/* The names by which the menu's entries can be typed, and then NULL; and what typing one does. */
const char *menu_name(const struct screen_context *context, uint32_t index);
void menu_follow(struct screen_context *context, const char *name);

/* training/: the list of lessons, with a mode's next one selected, and the screen of puzzles. */
void show_lessons(struct screen_context *context, enum mode mode);
void show_puzzles(struct screen_context *context);

/* Both show a puzzle over that screen, or say why not. MODE_COUNT and rules 0 leave the choice. */
void serve_puzzles(struct screen_context *context, enum mode mode, uint32_t rules);
void show_puzzle(struct screen_context *context, struct puzzle_id id);

void ask_to_quit(struct screen_context *context);
void ask_for_new_run(struct screen_context *context);
void ask_to_retire(struct screen_context *context);
void ask_to_delete(struct screen_context *context, const char *run_name);

void ask_to_add_assists(struct screen_context *context);

/* Asks before a request that would cost this unfinished run its rank. It takes any activity. */
void ask_to_give_up_rank(struct screen_context *context, const struct screen_request *request,
                         const struct header *run);

/* `taken`: this copy had the run until now. */
void ask_about_other_copy(struct screen_context *context, const char *run_name, enum mode mode,
                          bool taken);

/* pages.c: a list of runs, the latest first, that is read and shown a page at a time. */
enum {
    PAGE_RUNS = 100,
    PAGE_READ = PAGE_RUNS + 1, /* the extra run shows that there is another page */
};

struct pages {
    size_t skipped;
    size_t read; /* up to PAGE_READ */
};

static inline size_t pages_shown(const struct pages *pages)
{
    return pages->read < PAGE_RUNS ? pages->read : PAGE_RUNS;
}

/* Adds the rows that lead to other pages. Their ids are negative. */
void pages_add_rows(const struct pages *pages, struct panel_builder *builder);

/* Says whether the chosen row is one of those. The caller then reads the new page. */
bool pages_turn(struct pages *pages, struct screen_context *context, int32_t id);

/* Adds a run's row with its first five cells: number, date, mode, seed and floor. */
struct row *pages_add_run(struct panel_builder *builder, int32_t id, const struct header *header,
                          int64_t date, uint32_t floor);

#endif
