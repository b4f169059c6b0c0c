/* A run floor by floor, or room by room, with its hits. A long review is worked out in ticks. */
#include <inttypes.h>
#include <string.h>

#include "app/review/review.h"
#include "engine/array.h"
#include "present/presenter.h"
#include "util/clock.h"

enum {
    STATES_A_SLICE = 256,
    TICK_MILLISECONDS = 25,
    /* Where progress cannot be redrawn it is no help, so it is put off for longer. */
    UNSEEN_MILLISECONDS = 2000,

    PAGE_ENTRIES = 100,
    WHY_BYTES = 256,
    HEARTS_DRAWN_MAX = 8,
    WHOLE_NAMES_WIDTH = 48,
};

/* Other rows have the ids of their entries. */
enum {
    CHOICE_TRY = -2,
    CHOICE_EARLIER = -3,
    CHOICE_LATER = -4,
};

/* A row of the table: a floor or room, or one of the hits that follow it. */
struct entry {
    bool is_hit;
    uint32_t index;       /* in the review's hits or stages */
    char text[WHY_BYTES]; /* why the hit came, or the stage's name */
};

struct review_screen {
    struct challenge_series series; /* the mistakes, to be tried one after another */
    const struct recording *recording;
    struct recording *loaded; /* or NULL, if the recording is borrowed */
    struct review *review;
    bool seeks_way_out, complete;

    uint32_t hit; /* the one that was last on a board */
    uint32_t selected_hit;
    uint32_t page, entry_count;
    struct entry entries[PAGE_ENTRIES];
};

int64_t review_slice_end(const struct ui *ui)
{
    return clock_milliseconds() + (ui->medium.redraws ? TICK_MILLISECONDS : UNSEEN_MILLISECONDS);
}

bool review_work_until(struct review *review, int64_t until)
{
    while (!review_work(review, STATES_A_SLICE)) {
        if (clock_milliseconds() >= until)
            return false;
    }
    return true;
}

static void add_entry(struct review_screen *screen, bool is_hit, uint32_t index)
{
    struct history *history = screen->recording->history;
    struct entry *entry = &screen->entries[screen->entry_count++];
    struct text text = text_in(entry->text, sizeof entry->text);
    struct game game;

    entry->is_hit = is_hit;
    entry->index = index;
    if (is_hit) {
        hit_tell_why(&text, history, &screen->review->hits[index]);
        return;
    }
    history_seek(history, history_stage(history, index).step, &game, NULL);
    game_presenter(&game)->stage(&text, &game);
}

static void read_page(struct review_screen *screen, uint32_t page)
{
    const struct review *review = screen->review;

    screen->page = page;
    screen->entry_count = 0;
    for (uint32_t stage = 0, hit = 0; stage + hit < review->stage_count + review->hit_count;) {
        const bool is_hit = hit < review->hit_count && review->hits[hit].stage < stage;

        if ((stage + hit) / PAGE_ENTRIES == page)
            add_entry(screen, is_hit, is_hit ? hit : stage);
        hit += is_hit;
        stage += !is_hit;
    }
}

/* Turns to the page of the hit in hand, and selects it. */
static void select_hit(struct screen_context *context)
{
    struct review_screen *screen = context->state;
    const struct review *review = screen->review;
    const uint32_t hit = screen->selected_hit = screen->hit;

    read_page(screen,
              hit < review->hit_count ? (review->hits[hit].stage + 1 + hit) / PAGE_ENTRIES : 0);
    screen_turn_page(context);
}

static void open_hit(struct screen_context *context, uint32_t hit, bool is_way_out)
{
    struct review_screen *screen = context->state;

    screen->hit = hit;
    show_hit(context,
             (struct hit_source){screen->recording, screen->review, &screen->hit, is_way_out});
}

static void work(struct screen_context *context)
{
    struct review_screen *screen = context->state;
    struct review *review = screen->review;

    screen->complete = review_work_until(review, review_slice_end(context->ui));
    if (screen->complete) {
        screen_stop_ticking(context);
        select_hit(context);
    }

    const struct hit *way_out = review_way_out(review);

    if (screen->seeks_way_out && review->traced > 0 && (way_out != NULL || screen->complete)) {
        screen->seeks_way_out = false;
        open_hit(context,
                 way_out != NULL ? (uint32_t)(way_out - review->hits) : review->hit_count - 1,
                 true);
    }
}

static void close_review(struct screen_context *context)
{
    struct review_screen *screen = context->state;

    review_free(screen->review);
    recording_free(screen->loaded);
}

static void write_summary(struct text *text, const struct review_screen *screen)
{
    const char *noun = game_presenter(&screen->recording->game)->stage_noun;
    struct review_totals totals = {0};

    review_add_up(screen->review, &totals);
    if (screen->review->hit_count == 0)
        text_add(text, "No hit to review: you were never hurt.");
    else
        text_add(text, "%" PRIu32 " hit%s, %" PRIu32 " from mistakes.", screen->review->hit_count,
                 words_plural(screen->review->hit_count), totals.mistakes);
    if (totals.timed > 0)
        text_add(text, " %" PRIu32 " turn%s over par on %" PRIu32 " %s%s.", totals.over_par,
                 words_plural(totals.over_par), totals.timed, noun, words_plural(totals.timed));
    if (screen->review->out_of_memory)
        text_add(text, "\nMemory ran out, so the later hits are missing.");
}

static void write_hearts(struct text *text, const struct stage_review *stage, bool draws)
{
    if (!draws || stage->max_hp > HEARTS_DRAWN_MAX) {
        text_add(text, "%" PRIu32 " of %" PRIu32, stage->hp, stage->max_hp);
        return;
    }
    for (uint32_t heart = 0; heart < stage->max_hp; heart++)
        text_add(text, "%s", heart < stage->hp ? "♥" : "♡");
}

/* In a narrow window, each of the tower's rooms would take two lines. */
static const char *stage_name(const struct entry *entry, const struct ui *ui)
{
    static const char prefix[] = "Floor ";
    const bool is_long = strstr(entry->text, " · ") != NULL && !ui_has_width(ui, WHOLE_NAMES_WIDTH);

    return entry->text + (is_long && text_starts_with(entry->text, prefix) ? strlen(prefix) : 0);
}

static void add_stage_row(struct screen_context *context, struct panel_builder *builder, int32_t id)
{
    const struct review_screen *screen = context->state;
    const struct stage_review *stage = &screen->review->stages[screen->entries[id].index];
    struct row *row =
        builder_choice(builder, id, stage_name(&screen->entries[id], context->ui), NULL);

    row->detail = review_class_of(&screen->recording->game)->par_line != NULL
                      ? "Choose it to watch the par line: the quickest way to the gate, unhurt."
                      : "Choose it to watch it again.";
    row->tone = stage->has_enemies ? TONE_PLAIN : TONE_QUIET;
    write_hearts(builder_write(builder, &row->cells[1]), stage, context->ui->medium.draws);
    row->cells[2] = builder_print(builder, "%" PRIu32, stage->turns);
    if (stage->par > 0)
        row->cells[3] = builder_print(builder, "%" PRIu32, stage->par);
    if (!stage->passed || stage->damage > 0)
        return;
    row->tone = TONE_GOOD;
    row->cells[4] = stage->turns <= stage->par ? "Unhurt, and in par" : "Unhurt";
}

/* Read aloud, the loss goes with the kind, since it would be misleading after "Hearts". */
static void add_hit_row(struct screen_context *context, struct panel_builder *builder, int32_t id)
{
    const struct review_screen *screen = context->state;
    const struct entry *entry = &screen->entries[id];
    const struct hit *hit = &screen->review->hits[entry->index];
    const uint32_t turn = hit_stage_turn(screen->recording->history, hit);

    if (entry->index == screen->selected_hit)
        builder->panel.selected = (int32_t)builder->panel.row_count;

    struct row *row = builder_choice(builder, id, NULL, NULL);

    row->tone = hit_is_mistake(hit) ? TONE_BAD : TONE_QUIET;
    row->detail = entry->text;
    if (!context->ui->medium.draws) {
        row->cells[0] = builder_print(builder, "Turn %" PRIu32, turn);
        row->cells[4] =
            builder_print(builder, "Lost %" PRIu32 ", %s", hit->damage, hit_kind_name(hit->kind));
        return;
    }
    row->cells[0] =
        builder_print(builder, "%s Turn %" PRIu32, hit_is_mistake(hit) ? "?" : "·", turn);
    row->cells[1] = builder_print(builder, "−%" PRIu32, hit->damage);
    row->cells[4] = hit_kind_name(hit->kind);
}

/* The first mistake from this hit on, or the count of hits. */
static uint32_t mistake_from(const struct review *review, uint32_t hit)
{
    while (hit < review->hit_count && !hit_is_mistake(&review->hits[hit]))
        hit++;
    return hit;
}

static void fill_table(struct screen_context *context, struct panel_builder *builder)
{
    static const struct column columns[] = {
        {NULL, false, 0}, {"Hearts", false, 0}, {"Turns", true, 0},
        {"Par", true, 0}, {NULL, false, 1},
    };
    const struct review_screen *screen = context->state;
    const struct review *review = screen->review;

    builder->panel.columns = columns;
    builder->panel.column_count = COUNT_OF(columns);
    if (screen->page > 0)
        builder_choice(builder, CHOICE_EARLIER, "Earlier", NULL);
    for (int32_t id = 0; id < (int32_t)screen->entry_count; id++) {
        if (screen->entries[id].is_hit)
            add_hit_row(context, builder, id);
        else
            add_stage_row(context, builder, id);
    }
    if ((screen->page + 1) * PAGE_ENTRIES < review->stage_count + review->hit_count)
        builder_choice(builder, CHOICE_LATER, "Later", NULL);
    if (mistake_from(review, 0) == review->hit_count)
        return;

    struct row *row = builder_choice(builder, CHOICE_TRY, "Try it", NULL);

    /* Not T, which on a hit's board takes the run over. */
    row->shortcut = 'm';
    row->detail = "Go back to before each mistake in turn, with the answer hidden.";
    builder->panel.footer = (struct footer){
        builder_print(builder, "%s show · M try it", ui_key(context->ui, COMMAND_CHOOSE)),
        builder_print(builder, "%s back", ui_key(context->ui, COMMAND_MENU))};
}

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    struct review_screen *screen = context->state;
    struct panel *panel = &builder->panel;

    panel->title =
        builder_print(builder, "Review of run %" PRIu32, screen->recording->header.number);
    if (!screen->complete) {
        panel->text = builder_print(builder, "Tracing each hit to its mistake: %" PRIu32 "%%",
                                    review_percent(screen->review));
        return;
    }
    if (screen->selected_hit != screen->hit)
        select_hit(context);
    write_summary(builder_write(builder, &panel->text), screen);
    fill_table(context, builder);
}

static bool challenge_from(struct review_screen *screen, uint32_t hit, struct challenge *challenge)
{
    hit = mistake_from(screen->review, hit);
    if (hit == screen->review->hit_count)
        return false;
    screen->hit = hit;
    challenge_of_hit(challenge, screen->recording->history, &screen->review->hits[hit]);
    return true;
}

static bool next_mistake(struct challenge_series *series, struct challenge *challenge)
{
    struct review_screen *screen = (struct review_screen *)series;

    return challenge_from(screen, screen->hit + 1, challenge);
}

static void watch_stage(struct screen_context *context, const struct entry *entry)
{
    const struct recording *recording = ((struct review_screen *)context->state)->recording;
    struct timeline timeline = {recording,
                                .fork = history_stage(recording->history, entry->index).step};
    struct game game;

    history_seek(recording->history, timeline.fork, &game, NULL);
    if (review_class_of(&game)->par_line == NULL)
        screen_show_timeline(context, &timeline, "Replay", timeline.fork);
    else if ((timeline.is_line = review_class_of(&game)->par_line(&game, &timeline.line)))
        screen_show_timeline(context, &timeline, "The par line", 0);
    else
        ui_refuse(context->ui, "No par line was found for this floor");
}

static void choose(struct screen_context *context, int32_t id)
{
    struct review_screen *screen = context->state;
    struct challenge challenge;

    if (id == CHOICE_TRY) {
        if (challenge_from(screen, 0, &challenge))
            screen_show_challenge(context, &challenge, &screen->series);
    } else if (id == CHOICE_EARLIER || id == CHOICE_LATER) {
        read_page(screen, id == CHOICE_LATER ? screen->page + 1 : screen->page - 1);
        screen_turn_page(context);
    } else if (screen->entries[id].is_hit) {
        open_hit(context, screen->entries[id].index, false);
    } else {
        watch_stage(context, &screen->entries[id]);
    }
}

static const struct screen review_screen = {
    .name = "review",
    .state_size = sizeof(struct review_screen),
    .open = work,
    .close = close_review,
    .fill = fill,
    .choose = choose,
    .tick_every = 1,
    .tick = work,
};

/* The review of one run would also give away the floors of another on the same seed. */
static const char *refusal_of(const struct screen_context *context,
                              const struct recording *recording)
{
    const struct setup *setup = &recording->header.setup;
    struct unfinished other;

    if (review_refusal(recording) == NULL &&
        current_find_at_stake(context->current, setup->mode, setup->seed, &other))
        return "You are playing this seed for a rank. Finish or retire that run first";
    return review_refusal(recording);
}

/* Returns whether the screen opened, and so owns `loaded`. */
static bool open_review(struct screen_context *context, const struct recording *recording,
                        struct recording *loaded, bool seeks_way_out)
{
    const char *refusal = refusal_of(context, recording);
    struct review *review = refusal == NULL ? review_new(recording->history) : NULL;
    const void *beneath = context->state;

    if (review == NULL) {
        ui_refuse(context->ui, "%s",
                  refusal != NULL ? refusal : "There is not enough memory for a review");
        return false;
    }
    screen_open(
        context, &review_screen,
        &(struct review_screen){
            {.next = next_mistake}, recording, loaded, review, .seeks_way_out = seeks_way_out});
    if (context->state == beneath)
        review_free(review);
    return context->state != beneath;
}

void show_review(struct screen_context *context, const struct recording *recording)
{
    open_review(context, recording, NULL, false);
}

void show_review_of_file(struct screen_context *context, const char *path)
{
    struct fault fault;
    struct recording *recording = recording_load(path, TRUST_DEALS, &fault);

    if (recording == NULL)
        ui_refuse(context->ui, "%s", environment_fault(context->env, &fault));
    else if (!open_review(context, recording, recording, false))
        recording_free(recording);
}

void show_way_out(struct screen_context *context, const struct recording *recording)
{
    if (recording->result == RESULT_DEAD)
        open_review(context, recording, NULL, true);
    else
        ui_say(context->ui, TONE_PLAIN, "Only a death has a way out");
}
