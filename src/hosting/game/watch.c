/* Lists the games in progress, and follows one. */
#include <time.h>

#include "engine/array.h"
#include "engine/game.h"
#include "engine/seed.h"
#include "hosting/folder/spoiler.h"
#include "hosting/game/visit.h"
#include "hosting/players/roster.h"

enum {
    LIST_EVERY = 2000,
    TITLE_BYTES = 32,
};

struct gallery {
    size_t count;
    struct live_game games[LIVE_LISTED_MAX];
    struct hosted_name names[LIVE_LISTED_MAX];
    bool hidden[LIVE_LISTED_MAX];
};

static const struct column columns[] = {
    {.heading = "Player"},
    {.heading = "Mode"},
    {.heading = "Seed", .expendable = 1},
};

static void list_games(struct sitting *sitting, void *state)
{
    const struct ticket *ticket = &visit_of(sitting)->ticket;
    const struct player *self = &ticket->player;
    struct gallery *gallery = state;
    struct spoilers spoilers = spoilers_for(&sitting_venue(sitting)->store, day_of(time(NULL)));
    bool holds_connection = ticket->playing || player_is_guest(self);

    gallery->count =
        live_list(self->host, holds_connection ? self->id : "", gallery->games, LIVE_LISTED_MAX);
    for (size_t i = 0; i < gallery->count; i++) {
        const struct live_game *game = &gallery->games[i];

        gallery->names[i] = roster_name(&game->player);
        gallery->hidden[i] = spoilers_include(&spoilers, &game->header);
    }
}

static void open_gallery(struct sitting *sitting, void *state, const void *argument)
{
    (void)argument;
    list_games(sitting, state);
}

/* The list changes under the selection, so a row is known by its player and not by its place. */
static int32_t row_id(const struct live_game *game)
{
    return (int32_t)(player_number(&game->player) % INT32_MAX);
}

static void fill(struct sitting *sitting, void *state, struct sheet *sheet)
{
    const struct gallery *gallery = state;
    struct panel *panel = sheet_panel(sheet);

    (void)sitting;
    panel->title = "Games in progress";
    if (gallery->count == 0) {
        panel->text = "Nobody is playing just now. A game appears here as soon as it starts.";
        return;
    }
    panel->columns = columns;
    panel->column_count = COUNT_OF(columns);
    for (size_t i = 0; i < gallery->count; i++) {
        const struct setup *setup = &gallery->games[i].header.setup;
        struct row *row = sheet_choice(sheet, row_id(&gallery->games[i]), gallery->names[i].text,
                                       mode_name(setup->mode));

        row->cells[2] =
            gallery->hidden[i] ? "daily, hidden" : sheet_print(sheet, SEED_FORMAT, setup->seed);
        row->tone = gallery->hidden[i] ? TONE_QUIET : TONE_PLAIN;
    }
}

static const char *refuse_to_go_on(struct venue *venue)
{
    const struct visit *visit = venue->context;

    return live_goes_on(&visit->watched) ? NULL : "That game is no longer on show.";
}

static void follow(struct sitting *sitting, const struct live_game *game, const char *name)
{
    struct venue *venue = sitting_venue(sitting);
    struct store_path path = live_recording(game);
    struct text title = TEXT_OF_SIZE(TITLE_BYTES);

    visit_of(sitting)->watched = *game;
    const char *refusal = refuse_to_go_on(venue);
    if (!refusal)
        refusal = visit_withholds(venue, &game->header);
    if (refusal) {
        screen_refuse(sitting, "%s", refusal);
        return;
    }
    text_add(&title, "Watching %s", name);
    sitting_show(sitting, &(struct showing){.path = path.text,
                                            .title = title.bytes,
                                            .live = true,
                                            .refuse = refuse_to_go_on});
}

static void choose(struct sitting *sitting, void *state, int32_t id)
{
    const struct gallery *gallery = state;

    for (size_t i = 0; i < gallery->count; i++) {
        if (row_id(&gallery->games[i]) == id) {
            follow(sitting, &gallery->games[i], gallery->names[i].text);
            return;
        }
    }
}

const struct screen watch_screen = {
    .name = "watch",
    .state_size = sizeof(struct gallery),
    .open = open_gallery,
    .fill = fill,
    .choose = choose,
    .tick_every = LIST_EVERY,
    .tick = list_games,
};
