/* The run on display: how it stands, and in the tower what the player carries. */
#include <inttypes.h>

#include "app/screens/screens.h"
#include "app/state.h"
#include "present/tower/describe.h"
#include "present/tower/names.h"
#include "present/words.h"
#include "view/summary.h"

static void add_perk(void *context, const struct perk *perk, uint32_t count)
{
    struct sheet *sheet = context;
    struct text label = sheet_begin(sheet);

    summary_perk(&label, perk, count);

    const char *name = sheet_end(sheet, &label);
    struct text rule = sheet_begin(sheet);

    tower_describe_perk(&rule, perk);
    sheet_fact(sheet, name, sheet_end(sheet, &rule));
}

static void fill_tower(struct sheet *sheet, const struct tower *tower)
{
    const struct tower_rules *rules = tower_rules_of(tower);
    struct text text = sheet_begin(sheet);

    tower_describe_room(&text, tower);
    sheet_text(sheet, sheet_end(sheet, &text));
    sheet_heading(sheet, "Build");
    summary_each_perk(tower, add_perk, sheet);
    if (tower->layout.rung > RUNG_GROUND)
        sheet_heading(sheet, "Ladder");
    for (enum rung rung = RUNG_GROUND + 1; rung <= tower->layout.rung; rung++) {
        text = sheet_begin(sheet);
        tower_describe_rung(&text, rules, rung);
        sheet_fact(sheet, tower_rung_name(rung), sheet_end(sheet, &text));
    }
}

static void fill_crypt(struct sheet *sheet, const struct crypt *crypt)
{
    sheet_heading(sheet, "Floors passed");
    for (enum crypt_feat feat = 0; feat < FEAT_COUNT; feat++)
        sheet_fact(sheet, words_feat(feat), sheet_print(sheet, "%" PRIu32, crypt->feats[feat]));
}

static void fill(struct sitting *sitting, void *state, struct sheet *sheet)
{
    const struct game *game = sitting->view.game;
    struct text text = sheet_begin(sheet);

    (void)state;
    summary_reach(&text, game);
    sheet_text(sheet, sheet_end(sheet, &text));
    sheet_panel(sheet)->title = sitting->view.run;
    if (game->setup.mode == MODE_TOWER)
        fill_tower(sheet, &game->tower);
    else
        fill_crypt(sheet, &game->crypt);
    sheet_heading(sheet, "To play the same game");
    text = sheet_begin(sheet);
    summary_call(&text, &game->setup, sitting->venue->command);
    sheet_text(sheet, sheet_end(sheet, &text));
}

const struct screen build_screen = {.name = "build", .fill = fill};
