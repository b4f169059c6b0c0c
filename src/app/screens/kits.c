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

static void open_kits(struct sitting *sitting, void *state, const void *argument)
{
    const struct kit_request *request = argument;
    struct kits *kits = state;

    if (sitting->run != NULL)
        kits->setup = progress_fit(sitting, sitting_game(sitting)->setup);
    kits->setup.mode = MODE_TOWER;
    kits->setup.rules = 0;
    kits->setup.seed = request->seed;
    kits->origin = request->origin;
}

static void add_kit(struct sitting *sitting, struct sheet *sheet, enum kit kit)
{
    const struct tower_rules *rules = latest_tower_rules();
    const bool open = progress_has_kit(sitting, kit);
    struct row *row =
        sheet_choice(sheet, (int32_t)kit, rules->kits[kit].name, open ? "" : "locked");
    struct text detail = sheet_begin(sheet);

    progress_describe_kit(&detail, sitting, kit);
    row->detail = sheet_end(sheet, &detail);
    row->tone = open ? TONE_PLAIN : TONE_QUIET;
}

static void add_rung(struct sitting *sitting, struct sheet *sheet, enum rung rung)
{
    struct row *row =
        sheet_choice(sheet, ROW_RUNG, sheet_print(sheet, "Rung %u", rung), tower_rung_name(rung));
    struct text detail = sheet_begin(sheet);

    tower_describe_rung(&detail, latest_tower_rules(), rung);
    if (rung > RUNG_EARLY_ELITES)
        text_add(&detail, " The lower rungs hold too.");
    if (rung == progress_top_rung(sitting) && rung + 1 < RUNG_COUNT)
        text_add(&detail, " A win here opens the next rung.");
    row->detail = sheet_end(sheet, &detail);
}

static void fill(struct sitting *sitting, void *state, struct sheet *sheet)
{
    const struct kits *kits = state;
    struct panel *panel = sheet_panel(sheet);

    panel->title = "The tower";
    panel->text = "Choose a kit to begin.";
    panel->selected = kits->setup.kit;
    for (enum kit kit = 0; kit < KIT_COUNT; kit++)
        add_kit(sitting, sheet, kit);
    sheet_heading(sheet, "Ladder");
    add_rung(sitting, sheet, kits->setup.rung);
}

static void adjust(struct sitting *sitting, void *state, int32_t id, int32_t step)
{
    struct setup *setup = &((struct kits *)state)->setup;
    const int32_t open = progress_top_rung(sitting) + 1;

    (void)id;
    setup->rung = (uint8_t)((setup->rung + step + open) % open);
}

static void choose(struct sitting *sitting, void *state, int32_t id)
{
    struct kits kits = *(const struct kits *)state;

    kits.setup.kit = (uint8_t)id;
    if (id == ROW_RUNG)
        adjust(sitting, state, id, 1);
    else if (progress_has_kit(sitting, (enum kit)id))
        current_start(sitting, kits.setup, kits.origin);
    else
        screen_refuse(sitting, "That kit is locked");
}

static const struct screen kits_screen = {
    .name = "kits",
    .state_size = sizeof(struct kits),
    .open = open_kits,
    .fill = fill,
    .choose = choose,
    .adjust = adjust,
};

static bool has_any_choice(const struct sitting *sitting)
{
    for (enum kit kit = KIT_PILGRIM + 1; kit < KIT_COUNT; kit++)
        if (progress_has_kit(sitting, kit))
            return true;
    return progress_top_rung(sitting) > RUNG_GROUND;
}

static void begin(struct sitting *sitting, enum mode mode, struct kit_request request)
{
    if (mode == MODE_TOWER && has_any_choice(sitting))
        screen_open(sitting, &kits_screen, &request);
    else
        current_start(sitting, (struct setup){.mode = mode, .seed = request.seed}, request.origin);
}

void begin_run_in(struct sitting *sitting, enum mode mode)
{
    begin(sitting, mode, (struct kit_request){.origin = ORIGIN_RANDOM});
}

void begin_run_on(struct sitting *sitting, enum mode mode, uint32_t seed)
{
    begin(sitting, mode, (struct kit_request){seed, ORIGIN_CHOSEN});
}
