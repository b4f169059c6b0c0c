/* What shufflecrypt prints instead of playing, or after it. */
#ifndef CMD_GAME_REPORTS_H
#define CMD_GAME_REPORTS_H

#include "app/session.h"
#include "util/complain.h"

/* It keeps to one mode, or takes both with MODE_COUNT. */
enum exit_status report_scores(const struct environment *env, const struct settings *settings,
                               enum mode mode, bool json);
enum exit_status report_dump(const struct environment *env, const struct settings *settings,
                             struct run_filter filter);
enum exit_status report_export(const struct environment *env, struct run_filter filter);
enum exit_status report_card(const struct environment *env, const struct settings *settings,
                             struct run_filter filter);

/* cast.c: of the recording at `path`, unless that is NULL. */
enum exit_status report_cast(const struct environment *env, const struct settings *settings,
                             struct run_filter filter, const char *path);

/* Reads the recording that a report is about, or complains. */
struct recording *report_load_run(const struct environment *env, struct run_filter filter);

/* Names the recording that a report is about, or complains. */
bool report_find_run(const struct environment *env, struct run_filter filter,
                     char name[RUN_NAME_BYTES]);

/* Waits for an update, with its progress on standard error. Complains if it fails. */
bool report_await(const struct environment *env, struct index *index);

/* score_json.c */
struct boards;
void print_boards_as_json(const struct boards *boards);

/* Prints the last lines of a session. It ignores a failed write, as after a hang-up. */
void report_parting(const struct settings *settings, const char *lines);

/* Prints a line without its trailing blanks, in ASCII if need be, and empties the text. */
void report_line(const struct settings *settings, struct text *line);

/* Complains of a fault, naming its file unless the player is remote. */
enum exit_status report_fault(const struct environment *env, const struct fault *fault);

enum {
    REPORT_LINE_BYTES = 2048,
};

#endif
