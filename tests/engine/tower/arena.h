/* Scenes under rules 2, with the enemies that casts bring. scene.h plays them. */
#ifndef TESTS_ENGINE_TOWER_ARENA_H
#define TESTS_ENGINE_TOWER_ARENA_H

#include "engine/tower/scene.h"

/*
 * As scene(), with a clock that is far off and these letters, each an elite in upper case:
 *   w b s n as there   r Bomber   k Knight   g Angler   l Caller   y Acolyte   e Weaver
 *   p Pouncer   o Ooze   m Mite   z a sleeping Bull   % web
 *   1 the Warden, 2 the Matron, 3 the Mason, on its top left tile
 */
struct tower arena(const char *picture);

/* The same, with a tool in hand. */
struct tower arena_with_tool(enum tool tool, const char *picture);

/* The HP that an enemy has lost. */
uint32_t wounds_of(const struct tower *tower, uint32_t id);

/* The board in those letters, with q for a bomb, f for the fallen, and a boss on all its tiles. */
#define assert_arena(tower, picture) assert_string_equal(arena_board(tower, false), picture)

/* The same, with x where a blow lands next, : where one lands later, and + for a harmless mark. */
#define assert_arena_marks(tower, picture) assert_string_equal(arena_board(tower, true), picture)
const char *arena_board(const struct tower *tower, bool with_marks);

/* Waits, at full health, until an event of this kind. Gives the turns that it took. */
uint32_t wait_for(struct tower *tower, enum event_kind kind);

#endif
