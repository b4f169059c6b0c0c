/* The kit and rung for a run in the tower. */
#include "app/screens/screens.h"
#include "present/tower/words.h"

enum {
    ROW_RUNG = KIT_COUNT,
};

struct kits {
    struct setup setup;
    enum origin origin;
};

static void add_kit(struct screen_context *context, struct panel_builder *builder, enum kit kit)
{
    const struct tower_rules *rules = latest_tower_rules();
    const bool open = progress_has_kit(context->progress, kit);
    struct row *row =
        builder_choice(builder, (int32_t)kit, rules->kits[kit].name, open ? "" : "locked");
    struct text *detail = builder_write(builder, &row->detail);

    progress_describe_kit(detail, context->progress, kit);
    row->tone = open ? TONE_PLAIN : TONE_QUIET;
}

static void add_rung(struct screen_context *context, struct panel_builder *builder, enum rung rung)
{
    struct row *row = builder_choice(builder, ROW_RUNG, builder_print(builder, "Rung %u", rung),
                                     tower_rung_name(latest_tower_rules(), rung));
    struct text *detail = builder_write(builder, &row->detail);

    tower_describe_rung(detail, latest_tower_rules(), rung);
    if (rung > RUNG_GROUND + 1)
        text_add(detail, " The lower rungs hold too.");
    if (rung == progress_top_rung(context->progress) && rung + 1 < RUNG_COUNT)
        text_add(detail, " A win here opens the next rung.");
}

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    const struct kits *kits = context->state;
    struct panel *panel = &builder->panel;

    panel->title = "The tower";
    panel->text = "Choose a kit to begin.";
    panel->selected = kits->setup.kit;
    for (enum kit kit = 0; kit < KIT_COUNT; kit++)
        add_kit(context, builder, kit);
    builder_heading(builder, "Ladder");
    add_rung(context, builder, kits->setup.rung);
}

static void adjust(struct screen_context *context, int32_t id, int32_t step)
{
    struct setup *setup = &((struct kits *)context->state)->setup;
    const int32_t open = progress_top_rung(context->progress) + 1;

    (void)id;
    setup->rung = (uint8_t)((setup->rung + step + open) % open);
}

static void choose(struct screen_context *context, int32_t id)
{
    struct kits kits = *(const struct kits *)context->state;

    kits.setup.kit = (uint8_t)id;
    if (id == ROW_RUNG)
        adjust(context, id, 1);
    else if (progress_has_kit(context->progress, (enum kit)id))
        screen_start_run(context, kits.setup, kits.origin);
    else
        ui_refuse(context->ui, "That kit is locked");
}

static const struct screen kits_screen = {
    .name = "kits",
    .state_size = sizeof(struct kits),
    .fill = fill,
    .choose = choose,
    .adjust = adjust,
};

static bool has_any_choice(const struct screen_context *context)
{
    for (enum kit kit = KIT_PILGRIM + 1; kit < KIT_COUNT; kit++)
        if (progress_has_kit(context->progress, kit))
            return true;
    return progress_top_rung(context->progress) > RUNG_GROUND;
}

void begin_run(struct screen_context *context, enum mode mode, enum origin origin, uint32_t seed)
{
    struct kits kits = {{.mode = mode, .seed = seed}, origin};

    if (!mode_class_of(mode)->has_kits || !has_any_choice(context)) {
        screen_start_run(context, kits.setup, origin);
        return;
    }
    if (context->current->run != NULL) {
        const struct setup last =
            progress_fit(context->progress, context->current->play.game->setup);

        kits.setup.kit = last.kit;
        kits.setup.rung = last.rung;
    }
    screen_open(context, &kits_screen, &kits);
}
