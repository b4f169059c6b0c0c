/* Runs the real game on a terminal, and checks its save against a script played on a copy. */
#ifndef TESTS_E2E_TERMINAL_FIXTURE_H
#define TESTS_E2E_TERMINAL_FIXTURE_H

#include "engine/array.h"
#include "support/terminal/script.h"
#include "support/terminal/terminal.h"
#include "support/test.h"
#include "util/text.h"

#include <string.h>

enum {
    FIXTURE_SEED = 0x2BE569,
};

#define CRYPT(...) LIST(GAME_PROGRAM, "--seed", "2BE569", __VA_ARGS__)
#define GUARDED CRYPT("--set", "repeat_guard=on")
#define UNGUARDED CRYPT("--set", "repeat_guard=off")
#define MENU_TEXT "Settings"

/* Every TERM that gets the full screen: five known ones, an unknown one, and none. */
enum {
    FULL_SCREEN_TERMS = 7,
};
extern const char *const full_screen_terms[FULL_SCREEN_TERMS];

/* Opens a terminal, and waits for the whole first frame. */
#define OPEN_GAME(...) fixture_open(&(struct launch){__VA_ARGS__})
struct terminal *fixture_open(const struct launch *launch);

/* The direction of the script's next move in the crypt, which is then played on the copy. */
enum direction fixture_next_direction(struct script *script);

/* How many actions the only save holds, once the game has read all that was typed. */
uint32_t fixture_actions_saved(struct terminal *terminal);

/* Fails unless the save, replayed, is the script's game, and the cursor rests on the player. */
void fixture_assert_in_step(struct terminal *terminal, const struct script *script);

/* Waits until both show the same characters in the same colours. */
void fixture_wait_alike(struct terminal *terminal, struct terminal *model, int32_t columns,
                        int32_t rows);

#endif
