/* Sets a scene in the tower from a small picture, and plays it. */
#ifndef TESTS_ENGINE_TOWER_SCENE_H
#define TESTS_ENGINE_TOWER_SCENE_H

#include "engine/game.h"
#include "engine/tower/marks.h"

/* The places of relics and upgrades in the lists of rules 1. */
enum relic {
    RELIC_WAKE,
    RELIC_LONG_STRIDE,
    RELIC_RAM,
    RELIC_TAILWIND,
    RELIC_DYNAMO,
    RELIC_CINDER_HEELS,
    RELIC_SKEWER,
    RELIC_RIPOSTE,
    RELIC_PIKE,
    RELIC_SCYTHE,
    RELIC_POMMEL,
    RELIC_BLOODRUSH,
    RELIC_QUAKE,
    RELIC_MIRROR,
    RELIC_ANVIL,
    RELIC_ECHO,
    RELIC_BELL,
    RELIC_POWDER_HORN,
    RELIC_LAST_EMBER,
    RELIC_AEGIS,
    RELIC_THORN_CROWN,
    RELIC_LAUREL,
    RELIC_BLOOD_PRICE,
    RELIC_GLASS_DAGGER,
    RELIC_LODESTONE,
    RELIC_GILDED_CHAIN,
};

enum upgrade {
    UPGRADE_HEART,
    UPGRADE_BOOTS,
    UPGRADE_MAUL,
    UPGRADE_KNUCKLE,
    UPGRADE_AWL,
    UPGRADE_SANDGLASS,
    UPGRADE_SALVE,
};

/*
 * A fight on floor 1. Rows end in '\n', and the picture's corner is the tile (1, 1); all else is
 * wall. Enemies have ids in reading order, and none has marked yet.
 *   # wall   . floor   ~ gap   ^ spikes   u urn   @ player   D door   $ chest of 10 gold
 *   w Wanderer   b Bull   s Shooter   n Sniper, each an elite in upper case   K the Warden
 *   z a Wanderer and Z a Bull that sleep throughout, as targets and to keep a fight going
 */
struct tower scene(const char *picture);

/* The same, with a relic, an upgrade or a kit. */
struct tower scene_with_relic(enum relic relic, const char *picture);
struct tower scene_with_upgrade(enum upgrade upgrade, const char *picture);
struct tower scene_with_kit(enum kit kit, const char *picture);

/* The rung of rules 1 that adds a hardship. */
uint8_t rung_with(enum hardship hardship);

/* A tile of the picture, counted from (0, 0). */
struct point scene_tile(int x, int y);

/*
 * Plays actions, each of which must be legal, and gives the last one's events.
 *   u d l r step   U D L R dash   c charge   s slam   . wait   t take   ^ v < > use the tool
 */
const struct events *play(struct tower *tower, const char *actions);

/* The first event of a kind in the last action played, or NULL. */
const struct event *last_event(enum event_kind kind);

/* The board as a picture of the same size; sleepers show as w and b, bolts as *, lit urns as U. */
#define assert_board(tower, picture) assert_string_equal(scene_board(tower), picture)
const char *scene_board(const struct tower *tower);

/* The same, but a tile that is hit after the next action shows its damage, and a later one ':'. */
#define assert_marks(tower, picture) assert_string_equal(scene_marks(tower), picture)
const char *scene_marks(const struct tower *tower);

#endif
