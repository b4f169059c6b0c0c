/* A view of a game, made without a session, and the canvas that it is drawn on. */
#ifndef TESTS_RENDER_STAGE_H
#define TESTS_RENDER_STAGE_H

#include "render/draw.h"
#include "render/layout.h"

enum {
    LONG_AFTER = 1000000, /* a time by which every animation and message is over */
};

/* Change any of it between stage_set and stage_draw. Steps and messages happen at time 0. */
struct stage {
    struct game game;
    struct settings settings;
    struct last_turn last_turn;
    struct messages messages;
    struct events if_waiting;
    struct view view;
    struct display display;
    int64_t now;
    struct canvas canvas;
};

extern struct stage stage;

/* Starts afresh, in 256 colours and UTF-8, at time 0. */
void stage_set(struct game game);

/* The same, with tiles of two cells, and long after. */
void stage_set_tower(struct tower tower);

/* A dealt run. */
struct game stage_run(enum mode mode, uint32_t seed);

/* Brings the view up to date with a changed game. */
void stage_refresh(void);

void stage_play(enum action action);
void stage_say(const char *message);
void stage_end(void);
void stage_draw(int32_t width, int32_t height);

/* UTF-8 without trailing blanks, good until the next call. */
const char *stage_row(int32_t y);
const char *stage_text(void);

/* The glyphs of one tile, row after row. */
const char *stage_tile(int32_t x, int32_t y);

struct screen_layout stage_layout(void);
struct cell stage_cell(int32_t x, int32_t y);
struct cell stage_tile_cell(int32_t x, int32_t y);

/* Where a text begins. Fails the test when it is not on the screen. */
struct box stage_find(const char *text);

#endif
