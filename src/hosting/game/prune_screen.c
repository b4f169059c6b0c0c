/* What a player whose disk is full can do about it. */
#include <inttypes.h>

#include "hosting/folder/prune.h"
#include "hosting/folder/usage.h"
#include "hosting/game/hosted_game.h"
#include "present/presenter.h"

enum {
    ANSWER_DROP,
    ANSWER_KEEP,
};

struct prune_offer {
    struct pruning pruning;
    bool has_unfinished;
};

/* It aims at half of the quota, so that the question does not soon come back. */
static bool load(struct screen_context *context)
{
    const struct launch_env *launch = &hosted_game_of(context)->launch;
    struct prune_offer *offer = context->state;
    const uint64_t used = usage_measure(&launch->player).own;
    const uint64_t half = (uint64_t)launch->own_disk_kib * KIB / 2;

    offer->pruning =
        (struct pruning){.bytes_wanted = used > half ? used - half : 0, .dry_run = true};
    offer->has_unfinished =
        runs_list_unfinished(&context->env->store, 0, &(struct unfinished){0}, 1) > 0;
    return prune_recordings(&launch->player, context->env->shared_index, &offer->pruning);
}

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    const struct prune_offer *offer = context->state;
    const struct pruning *pruning = &offer->pruning;
    struct text *text = builder_write(builder, &builder->panel.text);

    builder->panel.title = pruning->dry_run ? "Your disk is full" : "There is room again";
    if (!pruning->dry_run) {
        text_add(text, "Dropped %" PRIu32 " recording%s. You can start a run now.", pruning->count,
                 words_plural(pruning->count));
        return;
    }
    text_add(text, "%s ", hosted_game_of(context)->refusal);
    if (pruning->count == 0) {
        text_add(text, "No finished run's recording can be spared. %s the administrator.",
                 offer->has_unfinished ? "Delete an unfinished run, or ask" : "Ask");
        return;
    }
    text_add(text,
             "Drop your %" PRIu32 " oldest recording%s, to free %" PRIu64
             " KiB? None holds a place on a board, and their scores stay.",
             pruning->count, words_plural(pruning->count), pruning->bytes / KIB);
    builder_choice(builder, ANSWER_DROP, "Yes, drop them", NULL)->shortcut = 'y';
    builder_choice(builder, ANSWER_KEEP, "No", NULL)->shortcut = 'n';
    builder->panel.selected = ANSWER_KEEP;
}

static void choose(struct screen_context *context, int32_t id)
{
    const struct player *player = &hosted_game_of(context)->launch.player;
    struct pruning *pruning = &((struct prune_offer *)context->state)->pruning;

    if (id == ANSWER_KEEP) {
        screen_close(context);
        return;
    }
    pruning->dry_run = false;
    if (prune_recordings(player, context->env->shared_index, pruning) && pruning->count > 0)
        screen_turn_page(context);
    else
        screen_reload(context);
}

const struct screen prune_screen = {
    .name = "prune",
    .state_size = sizeof(struct prune_offer),
    .index = environment_board_index,
    .load = load,
    .fill = fill,
    .choose = choose,
};
