/* The run on display: how it stands, and in the tower what the player carries. */
#include <inttypes.h>

#include "app/screens/screens.h"
#include "present/tower/describe.h"
#include "present/tower/names.h"
#include "present/words.h"
#include "view/summary.h"

static void add_perk(void *context, const struct perk *perk, uint32_t count)
{
    struct panel_builder *builder = context;
    struct text label = builder_begin(builder);

    summary_perk(&label, perk, count);

    const char *name = builder_end(builder, &label);
    struct text rule = builder_begin(builder);

    tower_describe_perk(&rule, perk);
    builder_fact(builder, name, builder_end(builder, &rule));
}

static void fill_tower(struct panel_builder *builder, const struct tower *tower)
{
    const struct tower_rules *rules = tower_rules_of(tower);
    struct text text = builder_begin(builder);

    tower_describe_room(&text, tower);
    builder_text(builder, builder_end(builder, &text));
    builder_heading(builder, "Build");
    summary_each_perk(tower, add_perk, builder);
    if (tower->layout.rung > RUNG_GROUND)
        builder_heading(builder, "Ladder");
    for (enum rung rung = RUNG_GROUND + 1; rung <= tower->layout.rung; rung++) {
        text = builder_begin(builder);
        tower_describe_rung(&text, rules, rung);
        builder_fact(builder, tower_rung_name(rung), builder_end(builder, &text));
    }
}

static void fill_crypt(struct panel_builder *builder, const struct crypt *crypt)
{
    builder_heading(builder, "Floors passed");
    for (enum crypt_feat feat = 0; feat < FEAT_COUNT; feat++)
        builder_fact(builder, words_feat(feat),
                     builder_print(builder, "%" PRIu32, crypt->feats[feat]));
}

static void fill(struct screen_context *context, void *state, struct panel_builder *builder)
{
    const struct game *game = context->view->game;
    struct text text = builder_begin(builder);

    (void)state;
    summary_reach(&text, game);
    builder_text(builder, builder_end(builder, &text));
    builder->panel.title = context->view->run;
    if (game->setup.mode == MODE_TOWER)
        fill_tower(builder, &game->tower);
    else
        fill_crypt(builder, &game->crypt);
    builder_heading(builder, "To play the same game");
    text = builder_begin(builder);
    summary_call(&text, &game->setup, context->env->command);
    builder_text(builder, builder_end(builder, &text));
}

const struct screen build_screen = {.name = "build", .fill = fill};
