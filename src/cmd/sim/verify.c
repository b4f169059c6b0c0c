/* shufflecrypt-sim verify: plays a recording again, and trusts nothing in it. */
#include <stdio.h>

#include "cmd/sim/common.h"
#include "cmd/sim/output.h"
#include "engine/array.h"
#include "store/recording/recording.h"

static const struct option_row rows[] = {ROW_JSON_ALWAYS};

static const struct option_table table = {
    .usage = "shufflecrypt-sim verify FILE",
    .summary = "Replays a recording, proves its floors anew, checks its hashes, and prints the\n"
               "last state as JSON. A FILE of - is standard input.",
    .rows = rows,
    .count = COUNT_OF(rows),
    .operands_most = 1,
};

static enum exit_status verify(const char *path)
{
    struct recording *recording = common_load(path, PROVE_DEALS);
    uint32_t last = history_length(recording->history);
    struct game game;
    struct events events;
    history_seek(recording->history, last, &game, &events);
    state_json_print(stdout, &game, last > 0 ? &events : NULL, NULL);
    recording_free(recording);
    return EXIT_OK;
}

enum exit_status verify_main(int argc, char **argv)
{
    struct common common = {0};
    const int operand = common_read(&table, argc, argv, &common);

    if (operand == argc)
        die_usage("verify needs a recording, as in: shufflecrypt-sim verify run.replay");
    return verify(argv[operand]);
}
