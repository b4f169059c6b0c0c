/* The kit and rung for a run in the tower. */
#include "app/runs/current.h"
#include "app/runs/progress.h"
#include "app/screens/screens.h"
#include "app/state.h"
#include "present/tower/describe.h"
#include "present/tower/names.h"

enum {
    ROW_RUNG = KIT_COUNT,
};

struct kit_request {
    uint32_t seed;
    enum origin origin;
};

struct kits {
    struct setup setup;
    enum origin origin;
};

static void open_kits(struct session *session, void *state, const void *argument)
{
    const struct kit_request *request = argument;
    struct kits *kits = state;

    if (session->run != NULL)
        kits->setup = progress_fit(session, session_game(session)->setup);
    kits->setup.mode = MODE_TOWER;
    kits->setup.rules = 0;
    kits->setup.seed = request->seed;
    kits->origin = request->origin;
}

static void add_kit(struct session *session, struct panel_builder *builder, enum kit kit)
{
    const struct tower_rules *rules = latest_tower_rules();
    const bool open = progress_has_kit(session, kit);
    struct row *row =
        builder_choice(builder, (int32_t)kit, rules->kits[kit].name, open ? "" : "locked");
    struct text detail = builder_begin(builder);

    progress_describe_kit(&detail, session, kit);
    row->detail = builder_end(builder, &detail);
    row->tone = open ? TONE_PLAIN : TONE_QUIET;
}

static void add_rung(struct session *session, struct panel_builder *builder, enum rung rung)
{
    struct row *row = builder_choice(builder, ROW_RUNG, builder_print(builder, "Rung %u", rung),
                                     tower_rung_name(rung));
    struct text detail = builder_begin(builder);

    tower_describe_rung(&detail, latest_tower_rules(), rung);
    if (rung > RUNG_GROUND + 1)
        text_add(&detail, " The lower rungs hold too.");
    if (rung == progress_top_rung(session) && rung + 1 < RUNG_COUNT)
        text_add(&detail, " A win here opens the next rung.");
    row->detail = builder_end(builder, &detail);
}

static void fill(struct session *session, void *state, struct panel_builder *builder)
{
    const struct kits *kits = state;
    struct panel *panel = builder_panel(builder);

    panel->title = "The tower";
    panel->text = "Choose a kit to begin.";
    panel->selected = kits->setup.kit;
    for (enum kit kit = 0; kit < KIT_COUNT; kit++)
        add_kit(session, builder, kit);
    builder_heading(builder, "Ladder");
    add_rung(session, builder, kits->setup.rung);
}

static void adjust(struct session *session, void *state, int32_t id, int32_t step)
{
    struct setup *setup = &((struct kits *)state)->setup;
    const int32_t open = progress_top_rung(session) + 1;

    (void)id;
    setup->rung = (uint8_t)((setup->rung + step + open) % open);
}

static void choose(struct session *session, void *state, int32_t id)
{
    struct kits kits = *(const struct kits *)state;

    kits.setup.kit = (uint8_t)id;
    if (id == ROW_RUNG)
        adjust(session, state, id, 1);
    else if (progress_has_kit(session, (enum kit)id))
        current_start(session, kits.setup, kits.origin);
    else
        screen_refuse(session, "That kit is locked");
}

static const struct screen kits_screen = {
    .name = "kits",
    .state_size = sizeof(struct kits),
    .open = open_kits,
    .fill = fill,
    .choose = choose,
    .adjust = adjust,
};

static bool has_any_choice(const struct session *session)
{
    for (enum kit kit = KIT_PILGRIM + 1; kit < KIT_COUNT; kit++)
        if (progress_has_kit(session, kit))
            return true;
    return progress_top_rung(session) > RUNG_GROUND;
}

static void begin(struct session *session, enum mode mode, struct kit_request request)
{
    if (mode == MODE_TOWER && has_any_choice(session))
        screen_open(session, &kits_screen, &request);
    else
        current_start(session, (struct setup){.mode = mode, .seed = request.seed}, request.origin);
}

void begin_run_in(struct session *session, enum mode mode)
{
    begin(session, mode, (struct kit_request){.origin = ORIGIN_RANDOM});
}

void begin_run_on(struct session *session, enum mode mode, uint32_t seed)
{
    begin(session, mode, (struct kit_request){seed, ORIGIN_CHOSEN});
}
