/* Lets a player opt out of being watched. */
#include <errno.h>
#include <string.h>

#include "hosting/game/visit.h"

enum audience {
    AUDIENCE_ANYONE,
    AUDIENCE_NOBODY,
};

static void open_audience(struct sitting *sitting, void *state, const void *argument)
{
    bool unwatched = player_has_flag(&visit_of(sitting)->ticket.player, FLAG_UNWATCHED);

    (void)argument;
    *(enum audience *)state = unwatched ? AUDIENCE_NOBODY : AUDIENCE_ANYONE;
}

static void fill(struct sitting *sitting, void *state, struct sheet *sheet)
{
    enum audience now = *(enum audience *)state;
    struct panel *panel = sheet_panel(sheet);

    (void)sitting;
    panel->title = "Who may watch you";
    panel->text = sheet_print(sheet,
                              "%s may watch you play. Either way, a run on the board can be "
                              "replayed by all.",
                              now == AUDIENCE_NOBODY ? "Nobody" : "Anyone");
    sheet_choice(sheet, AUDIENCE_ANYONE, "Anyone", NULL)->shortcut = 'a';
    sheet_choice(sheet, AUDIENCE_NOBODY, "Nobody", NULL)->shortcut = 'n';
}

static void choose(struct sitting *sitting, void *state, int32_t id)
{
    const struct visit *visit = visit_of(sitting);
    bool unwatched = id == AUDIENCE_NOBODY;

    (void)state;
    if (!player_set_flag(&visit->ticket.player, FLAG_UNWATCHED, unwatched)) {
        screen_refuse(sitting, "That could not be saved: %s.", strerror(errno));
        return;
    }
    visit_update_live(visit);
    screen_close_all(sitting);
    sitting_say(sitting, TONE_PLAIN, "%s can watch you now.", unwatched ? "Nobody" : "Anyone");
}

const struct screen audience_screen = {
    .name = "audience",
    .state_size = sizeof(enum audience),
    .open = open_audience,
    .fill = fill,
    .choose = choose,
};
