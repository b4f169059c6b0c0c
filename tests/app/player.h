/* A player at a session, with a home of their own and a clock that moves only when told to. */
#ifndef TESTS_APP_PLAYER_H
#define TESTS_APP_PLAYER_H

#include "app/session.h"
#include "support/folder.h"
#include "support/test.h"

enum {
    USUAL_SEED = 0x2BE569,
};

struct player {
    struct path home;
    struct environment env;
    struct preferences preferences;
    struct session *session;
    int64_t now;
    char parting[2048], problem[1024]; /* from the last player_leave */
};

/* A cmocka fixture: *state is a struct player, who has not sat down yet. */
int player_setup(void **state);
int player_teardown(void **state);
#define PLAYER_TEST(name) cmocka_unit_test_setup_teardown(name, player_setup, player_teardown)

/* The same, with the store's clock stopped at noon on 2026-12-25. */
#define NOON INT64_C(1798200000)
int player_setup_at_noon(void **state);
#define AT_NOON(name) cmocka_unit_test_setup_teardown(name, player_setup_at_noon, player_teardown)

/* Sitting down reads the config file, and first leaves any session that is open. */
void player_sit(struct player *player, struct opening opening);
void player_sit_on(struct player *player, enum mode mode, uint32_t seed);
void player_leave(struct player *player);
void player_configure(struct player *player, const char *config);

keycode key_for(enum action step);

/* Each key comes a second after the last, with ticks and idle work between, as in a front end. */
void press(struct player *player, const char *keys);
void press_key(struct player *player, keycode key);
void press_after(struct player *player, keycode key, int64_t milliseconds);
void give(struct player *player, enum command command);
void let_pass(struct player *player, int64_t milliseconds);

/* Chooses the open panel's row that has this cell. */
void choose(struct player *player, const char *cell);
void open_from_menu(struct player *player, const char *entry);
void retire(struct player *player);

const struct view *view_of(struct player *player);

/* These last until the next call of either. */
const char *messages_of(struct player *player);
const char *all_words_of(struct player *player); /* the panel's, or else the ending's */

const char *panel_name_of(struct player *player); /* "" for none */

/* The lines in the scores, up to eight. */
size_t scores_written(struct player *player);

/* In the crypt. */
void pass_floors(struct player *player, uint32_t floors);
enum action approach_harm(struct player *player); /* stops before a move that hurts, and gives it */

/* In either mode. */
void play_to_death(struct player *player);

/* Plays the expert's choices in the tower until the condition holds or the run ends. */
void climb_until(struct player *player, bool (*holds)(const struct view *view));

#endif
