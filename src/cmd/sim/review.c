/* shufflecrypt-sim review: a recording's hits, each with its mistake and a line that holds. */
#include <inttypes.h>
#include <stdio.h>

#include "analysis/review.h"
#include "cmd/sim/common.h"
#include "cmd/sim/output.h"
#include "engine/array.h"

enum {
    REPORT_BYTES = 1024,
};

static const struct option_row rows[] = {ROW_JSON};

static const struct option_table table = {
    .usage = "shufflecrypt-sim review FILE [--json]",
    .summary = "Lists a recording's hits, each with the mistake that led to it and a line that\n"
               "would have held. A FILE of - is standard input.",
    .rows = rows,
    .count = COUNT_OF(rows),
    .operands_most = 1,
};

static void put_hit(struct json *json, const struct review *review, const struct hit *hit)
{
    json_open_object(json, NULL);
    json_put_integer(json, "hit", hit->turn);
    json_put_integer(json, "floor", history_stage(review->history, hit->stage).floor);
    if (hit_has_line(hit)) {
        json_put_integer(json, "turn", hit_fork_turn(hit));
        json_put_string(json, "played", action_name(hit->played));
        json_open_array(json, "line");
        for (uint32_t i = 0; i < hit->line.length; i++)
            print_action(json, hit->line.actions[i]);
        json_close_array(json);
    } else {
        json_put_null(json, "turn");
        json_put_null(json, "played");
        json_put_null(json, "line");
    }
    json_close_object(json);
}

static void print_json(const struct review *review)
{
    struct json json = {.out = stdout};

    json_open_object(&json, NULL);
    json_open_array(&json, "hits");
    for (uint32_t i = 0; i < review->hit_count; i++)
        put_hit(&json, review, &review->hits[i]);
    json_close_array(&json);
    json_close_object(&json);
}

static void print_words(const struct review *review)
{
    if (review->hit_count == 0)
        puts("No action cost any HP.");
    for (uint32_t i = 0; i < review->hit_count; i++) {
        struct text report = TEXT_OF_SIZE(REPORT_BYTES);
        struct text ascii = TEXT_OF_SIZE(REPORT_BYTES);

        hit_report(&report, review->history, &review->hits[i]);
        text_add_ascii(&ascii, report.bytes);
        puts(text_locale_is_utf8() ? report.bytes : ascii.bytes);
    }
}

enum exit_status review_main(int argc, char **argv)
{
    struct common common = {0};
    const int operand = common_read(&table, argc, argv, &common);

    if (operand == argc)
        die_usage("review needs a recording, as in: shufflecrypt-sim review run.replay");

    struct recording *recording = common_load(argv[operand], TRUST_DEALS);
    struct review *review = review_new(recording->history);

    if (review != NULL)
        review_finish(review);
    if (review == NULL || review->out_of_memory)
        die("there is not enough memory to review %s", argv[operand]);
    if (common.json)
        print_json(review);
    else
        print_words(review);
    review_free(review);
    recording_free(recording);
    return EXIT_OK;
}
