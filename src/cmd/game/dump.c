/* --dump: the latest finished run, for people to read. */
#include <inttypes.h>

#include "analysis/review.h"
#include "cmd/game/reports.h"
#include "engine/seed.h"
#include "present/presenter.h"
#include "present/tower/words.h"
#include "view/summary.h"

enum {
    LAST_TURNS = 5,
};

struct dump {
    const struct settings *settings;
    const struct recording *recording;
    struct text line;
};

static void end_line(struct dump *dump)
{
    report_line(dump->settings, &dump->line);
}

static void print_heading(struct dump *dump, const char *heading)
{
    text_add(&dump->line, "\n%s", heading);
    end_line(dump);
}

static void print_result(struct dump *dump, const char *command)
{
    const struct recording *recording = dump->recording;
    const struct header *header = &recording->header;
    const struct score score = score_of(recording, "");
    struct text *line = &dump->line;

    text_add(line, "Shufflecrypt · %s · Run %" PRIu32 " · Layout seed " SEED_FORMAT,
             mode_presenter(header->setup.mode)->title, header->number, header->setup.seed);
    end_line(dump);
    text_add(line, "Begun on ");
    summary_date(line, header->started);
    text_add(line, "%s", header->player[0] != '\0' ? " by " : "");
    text_add_escaped(line, header->player);
    text_add(line, " · rules %" PRIu32 " · %s", header->setup.rules,
             summary_category(score_category(&score)));
    end_line(dump);
    summary_call(line, &header->setup, command);
    end_line(dump);
    print_heading(dump, "Result");
    summary_fate(line, recording);
    summary_capitalise(line, 0);
    end_line(dump);
    summary_reach(line, &recording->game);
    end_line(dump);
    summary_par(line, &score);
    if (line->length > 0)
        end_line(dump);
    summary_feats(line, &score);
    if (line->length > 0)
        end_line(dump);
}

static void print_perk(void *context, const struct perk *perk, uint32_t count)
{
    struct dump *dump = context;

    summary_perk(&dump->line, perk, count);
    text_add(&dump->line, ": ");
    tower_describe_perk(&dump->line, perk);
    end_line(dump);
}

static void add_gains(struct text *line, const struct tower *before, const struct tower *after)
{
    const struct tower_rules *rules = tower_rules_of(after);

    for (uint32_t relic = 0; relic < rules->relic_count; relic++)
        if (tower_holds(after, relic) && !tower_holds(before, relic))
            text_add(line, "  +%s", rules->relics[relic].name);
    for (uint32_t upgrade = 0; upgrade < rules->upgrade_count; upgrade++)
        if (after->upgrades[upgrade] > before->upgrades[upgrade])
            text_add(line, "  +%s", rules->upgrades[upgrade].name);
}

static void print_stage(struct dump *dump, uint32_t index)
{
    struct history *history = dump->recording->history;
    const struct stage stage = history_stage(history, index);
    const uint32_t end = index + 1 < history_stage_count(history)
                             ? history_stage(history, index + 1).step
                             : history_length(history);
    struct game entered;
    struct game left;

    history_seek(history, stage.step, &entered, NULL);
    history_seek(history, end, &left, NULL);

    const struct standing standing = game_standing(&left);

    text_add(&dump->line, "%6" PRIu32 " %6" PRIu32 " %3" PRIu32 "/%-2" PRIu32 " %4" PRIu32 "  ",
             stage.step, end - stage.step, standing.hp, standing.max_hp, standing.gold);
    game_presenter(&entered)->stage(&dump->line, &entered);
    if (game_class(&entered)->has_par)
        text_add(&dump->line, ", par %" PRIu32, stage.deal.par);
    if (game_class(&entered)->has_kits)
        add_gains(&dump->line, &entered.tower, &left.tower);
    end_line(dump);
}

static void print_turn(struct dump *dump, uint32_t step)
{
    struct history *history = dump->recording->history;
    struct events events = {0};
    struct game game;

    history_seek(history, step, &game, &events);
    text_add(&dump->line, "%6" PRIu32 "  %s.", step, action_name(history_action(history, step)));
    for (uint32_t i = 0; i < events.count; i++) {
        struct text news = TEXT_OF_SIZE(MESSAGE_BYTES);

        if (game_presenter(&game)->event(&news, &game, &events.list[i]) == NEWS_MAIN)
            summary_sentence(&dump->line, &news);
    }
    end_line(dump);
}

static void print_story(struct dump *dump)
{
    const struct history *history = dump->recording->history;
    const uint32_t length = history_length(history);

    print_heading(dump, "Timeline\n  Turn   Took   HP   Gold  Place");
    for (uint32_t index = 0; index < history_stage_count(history); index++)
        print_stage(dump, index);
    if (length > 0)
        print_heading(dump, "Last turns");
    for (uint32_t step = length > LAST_TURNS ? length - LAST_TURNS + 1 : 1; step <= length; step++)
        print_turn(dump, step);
}

static void print_mistakes(struct dump *dump)
{
    struct history *history = dump->recording->history;
    const char *refusal = review_refusal(dump->recording);
    struct review *review = refusal == NULL ? review_new(history) : NULL;

    print_heading(dump, "Mistakes");
    if (review != NULL)
        review_finish(review);
    for (uint32_t i = 0; review != NULL && i < review->hit_count; i++) {
        hit_report(&dump->line, history, &review->hits[i]);
        end_line(dump);
    }
    if (review == NULL || review->out_of_memory)
        text_add(&dump->line, "%s.", refusal != NULL ? refusal : "Memory ran out");
    else if (review->hit_count == 0)
        text_add(&dump->line, "None: no action cost any HP.");
    if (dump->line.length > 0)
        end_line(dump);
    review_free(review);
}

static void print_board(struct dump *dump)
{
    const struct game *game = &dump->recording->game;
    const struct sketch sketch = sketch_of_game(game);

    print_heading(dump, "Last board");
    for (int32_t y = 0; y < GRID_HEIGHT; y++) {
        text_add(&dump->line, "%s", sketch.rows[y]);
        end_line(dump);
    }
    sketch_legend(&dump->line, game);
    end_line(dump);
}

enum exit_status report_dump(const struct environment *env, const struct settings *settings,
                             struct run_filter filter)
{
    struct recording *recording = report_load_run(env, filter);
    struct dump dump = {settings, recording, TEXT_OF_SIZE(REPORT_LINE_BYTES)};

    if (recording == NULL)
        return EXIT_FAILED;
    print_result(&dump, env->command);
    if (game_class(&recording->game)->has_kits) {
        print_heading(&dump, "Build");
        summary_each_perk(&recording->game.tower, print_perk, &dump);
    }
    print_story(&dump);
    print_mistakes(&dump);
    print_board(&dump);
    recording_free(recording);
    return EXIT_OK;
}
