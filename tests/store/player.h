/* A player with a throw-away store, and the runs that the store's tests have them play. */
#ifndef TESTS_STORE_PLAYER_H
#define TESTS_STORE_PLAYER_H

#include "store/runs/runs.h"
#include "support/folder.h"
#include "support/test.h"

#define NOON INT64_C(1798200000) /* on December 25, 2026 */

enum {
    SEED = 0x2BE569,
};

struct player {
    struct path folder;
    struct store store;
};

/* A cmocka fixture: *state points to a struct player. */
int player_setup(void **state);
int player_teardown(void **state);

#define player_test(test) cmocka_unit_test_setup_teardown(test, player_setup, player_teardown)

/* Gives the player an empty data folder. */
void player_start_afresh(struct player *player);

/* A change by hand comes later than the same tick of the clock, which a test cannot wait for. */
void touch_runs_folder(const struct player *player);

struct run *start_crypt(struct player *player, uint32_t seed);
struct run *resume(struct player *player);
void close_well(struct run *run);

/* The first action of a line to the gate. */
enum action wise_action(const struct game *game);

/* Some legal action, by the roll. */
enum action any_action(const struct game *game, uint64_t roll);

void pass_floors(struct run *run, uint32_t count);
void play_wisely(struct run *run, uint32_t turns);
void die(struct run *run);

uint64_t hash_of(const struct run *run);
struct path path_of(const struct player *player, const char *run_name);
struct path only_recording(const struct player *player);
struct path data_file_of(const struct player *player, const char *name);
struct path scores_of(const struct player *player);
uint32_t count_scores(const struct player *player);
uint32_t count_in(const char *text, const char *part);

struct recording *read_bytes(const char *bytes, size_t length, enum deal_check check,
                             struct fault *fault);

#endif
