/* Each limit in the manual, at the limit and far past it, under caps on memory and CPU time. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/caps.h"
#include "store/config.h"
#include "store/player.h"
#include "store/profile.h"
#include "support/scores.h"
#include "util/lines.h"

#define FOR_EVER UINT64_MAX
#define SHORT_SCORE "points=1\tmaxlvl=1\tgold=0\tturns=1\tmode=crypt\tseed=000000\n"

/* A pipe, by name, that gives some text and then a line over and over. */
struct source {
    pid_t writer;
    int file;
    char path[32];
};

static struct source source_open(const char *start, const char *line, uint64_t times)
{
    struct source source;
    int ends[2];

    assert_int_equal(pipe(ends), 0);
    source.writer = fork();
    if (source.writer == 0) {
        FILE *out = fdopen(ends[1], "w");

        close(ends[0]);
        fputs(start, out);
        while (times-- > 0 && fputs(line, out) != EOF)
            continue;
        _exit(fclose(out));
    }
    close(ends[1]);
    source.file = ends[0];
    snprintf(source.path, sizeof source.path, "/dev/fd/%d", source.file);
    return source;
}

static void source_close(const struct source *source)
{
    close(source->file);
    waitpid(source->writer, NULL, 0);
}

/* A run with the undo assist on, which is its first action. `step` is legal there. */
static char *opening(struct player *player, struct text *step_and_undo)
{
    struct run *run = start_crypt(player, SEED);
    struct path path = path_of(player, run_name(run));

    run_set_assists(run, (struct assists){.undo = true});
    text_add(step_and_undo, "%s\nundo\n", action_name(wise_action(&run_recording(run)->game)));
    close_well(run);
    return file_read(&path, NULL);
}

static void assert_recording_refused(const char *start, const char *line, const char *message)
{
    struct source source = source_open(start, line, FOR_EVER);
    struct fault fault;

    assert_null(recording_load(source.path, TRUST_DEALS, &fault));
    assert_contains(fault.message, message);
    source_close(&source);
}

static void a_run_retires_at_a_million_actions_and_still_loads(void **state)
{
    struct player *player = *state;
    struct text pair = TEXT_OF_SIZE(32);
    char *start = opening(player, &pair);
    struct path path = only_recording(player);
    FILE *file = fopen(path.text, "a");
    struct fault fault;

    for (uint32_t actions = 1; actions < RECORDING_ACTIONS_MAX - 1; actions += 2)
        fputs(pair.bytes, file);

    const off_t before = ftello(file);
    fclose(file);

    struct run *run = resume(player);
    play_wisely(run, 1);
    assert_int_equal(run_recording(run)->result, RESULT_RETIRED);
    close_well(run);

    struct recording *recording = recording_load(path.text, PROVE_DEALS, &fault);
    assert_non_null(recording);
    assert_int_equal(recording->actions, RECORDING_ACTIONS_MAX);
    recording_free(recording);
    assert_recording_refused(start, pair.bytes, "at most 1000000 actions");

    /* A full disk can take the last action and not the result. */
    assert_int_equal(truncate(path.text, before), 0);
    file = fopen(path.text, "a");
    fprintf(file, "%.*s\n", (int)strcspn(pair.bytes, "\n"), pair.bytes);
    fclose(file);
    run = run_resume(&player->store, strrchr(path.text, '/') + 1, CLAIM_IF_FREE, &fault);
    assert_non_null(run);
    assert_int_equal(run_recording(run)->actions, RECORDING_ACTIONS_MAX);
    assert_int_equal(run_recording(run)->result, RESULT_RETIRED);
    close_well(run);
    free(start);
}

/* The tower's first room is safe, so a player can wait there for ever. */
static void a_long_history_is_undone_in_linear_time(void **state)
{
    struct player *player = *state;
    const uint32_t steps = sample_size(20000, RECORDING_ACTIONS_MAX / 2 - 1);
    struct setup setup = {.mode = MODE_TOWER, .rules = 1};
    struct fault fault;
    struct run *run = run_start(&player->store, setup, ORIGIN_CHOSEN, &fault);
    struct path path = path_of(player, run_name(run));
    uint64_t hash = hash_of(run);

    run_set_assists(run, (struct assists){.undo = true});
    close_well(run);

    FILE *file = fopen(path.text, "a");
    for (uint32_t line = 0; line < 2 * steps; line++)
        fputs(line < steps ? "wait\n" : "undo\n", file);
    fclose(file);
    run = resume(player);
    assert_int_equal(hash_of(run), hash);
    close_well(run);
}

static void endless_or_binary_input_is_no_recording(void **state)
{
    struct text blanks = TEXT_OF_SIZE(1024);
    char *start = opening(*state, &blanks);
    struct fault fault;

    text_clear(&blanks);
    text_add(&blanks, "%1000s\n", "");
    assert_recording_refused(start, blanks.bytes, "at most 64 MiB");
    assert_recording_refused(start, "upupupup", "at most 1024 bytes");
    assert_null(recording_load("/dev/zero", TRUST_DEALS, &fault));
    assert_contains(fault.message, "/dev/zero:1: binary");
    assert_null(recording_load("/", TRUST_DEALS, &fault));
    assert_contains(fault.message, "directory");
    free(start);
}

/* Blank lines of the longest kind fill it up, and `over` is added to the last. */
static bool loads_with_bytes_over(const char *start, int over, struct fault *fault)
{
    const size_t room = RECORDING_BYTES_MAX - strlen(start);
    struct text line = TEXT_OF_SIZE(LINE_BYTES_MAX + 2);
    struct text first = TEXT_OF_SIZE(4096);

    text_add(&line, "%*s\n", LINE_BYTES_MAX, "");
    text_add(&first, "%s%*s", start, (int)(room % line.length) + over, "");
    memset(first.bytes + strlen(start), '\n', first.length - strlen(start));

    struct source source = source_open(first.bytes, line.bytes, room / line.length);
    struct recording *recording = recording_load(source.path, TRUST_DEALS, fault);
    const bool loaded = recording != NULL;

    source_close(&source);
    recording_free(recording);
    return loaded;
}

static void a_recordings_bytes_and_lines_are_limited_exactly(void **state)
{
    struct text line = TEXT_OF_SIZE(LINE_BYTES_MAX + 3);
    char *start = opening(*state, &line);
    struct fault fault;

    assert_true(loads_with_bytes_over(start, 0, &fault));
    assert_false(loads_with_bytes_over(start, 1, &fault));
    assert_contains(fault.message, "at most 64 MiB");
    text_clear(&line);
    text_add(&line, "%*s\n", LINE_BYTES_MAX + 1, "");
    assert_recording_refused(start, line.bytes, "at most 1024 bytes");
    free(start);
}

static void a_name_is_cut_to_64_bytes_and_a_longer_one_is_damage(void **state)
{
    struct player *player = *state;
    struct text name = TEXT_OF_SIZE(1000);
    struct text header = TEXT_OF_SIZE(2000);
    struct text unused = TEXT_OF_SIZE(32);
    struct header read;
    struct fault fault;

    while (!name.cut)
        text_add(&name, "a");
    setenv("USER", name.bytes, 1);
    memcpy(player->store.name, store_at_home().name, sizeof player->store.name);

    char *start = opening(player, &unused);
    assert_true(recording_peek(only_recording(player).text, &read, &fault));
    assert_int_equal(strlen(read.player), 64);
    text_add(&header, "%.*splayer %s\n", (int)(strstr(start, "player ") - start), start,
             name.bytes);
    assert_recording_refused(header.bytes, "\n", "expected \"player\"");
    free(start);
}

static bool count_score(void *count, const struct score *score)
{
    (void)score;
    ++*(uint32_t *)count;
    return true;
}

/* Gives the number of scores, or -1 for a fault. */
static int64_t count_lines(const char *start, const char *line, uint64_t times, struct fault *fault)
{
    struct source source = source_open(start, line, times);
    uint32_t count = 0;
    const bool read = scores_each(source.path, count_score, &count, fault);

    source_close(&source);
    return read ? (int64_t)count : -1;
}

static void more_than_a_million_scores_are_read(void **state)
{
    struct fault fault;

    (void)state;
    assert_int_equal(count_lines("", SHORT_SCORE, 1000001, &fault), 1000001);
}

static void endless_or_binary_input_is_no_score_file(void **state)
{
    struct player *player = *state;
    struct path path = path_in(&player->folder, "binary");
    struct fault fault;

    assert_int_equal(count_lines(SHORT_SCORE, "points=1", FOR_EVER, &fault), -1);
    assert_contains(fault.message, "not scores");
    assert_false(scores_each("/dev/zero", count_score, &(uint32_t){0}, &fault));
    file_write(&path, "\177ELF\0\0\n\1\2", 9);
    assert_false(scores_each(path.text, count_score, &(uint32_t){0}, &fault));
    assert_contains(fault.message, "binary");
}

static void long_score_lines_are_passed_over_up_to_64_mib(void **state)
{
    struct text line = TEXT_OF_SIZE(2049);
    struct fault fault;

    (void)state;
    text_add(&line, "%*s", LINE_BYTES_MAX + 1, SHORT_SCORE);
    assert_int_equal(count_lines("", line.bytes, 1, &fault), 1);

    text_clear(&line);
    text_add(&line, "%2048s", SHORT_SCORE);
    assert_int_equal(count_lines(SHORT_SCORE, line.bytes, SCORES_JUNK_MAX / 2048, &fault), 1);
    assert_int_equal(count_lines(SHORT_SCORE, line.bytes, SCORES_JUNK_MAX / 2048 + 1, &fault), -1);
    assert_contains(fault.message, "not scores");
}

static void a_run_joins_a_score_file_that_is_damaged(void **state)
{
    struct player *player = *state;
    struct run *run = start_crypt(player, SEED);
    struct path path = scores_of(player);
    FILE *file = fopen(path.text, "w");
    struct score last;

    for (uint32_t line = 0; line < 1000; line++)
        fputs("x\n", file);
    fprintf(file, "%*s\n", 4 << 20, "x");
    fclose(file);
    die(run);
    close_well(run);
    assert_int_equal(last_scores(path.text, &last, 1), 1);
    assert_int_equal(last.header.setup.seed, SEED);
}

static void write_profile(const struct path *path, uint32_t names, uint32_t bytes)
{
    file_write_text(path, "");

    FILE *file = fopen(path->text, "w");
    for (uint32_t name = 0; name < names; name++)
        fprintf(file, "%0*u %" PRIu64 "\n", COUNTER_NAME_BYTES - 1, name, UINT64_MAX);
    while (ftello(file) < (off_t)bytes)
        putc('\n', file);
    fclose(file);
}

static void assert_profile_refused_and_kept(struct player *player, const struct path *path)
{
    struct profile profile = {0};
    struct stat before;
    struct stat after;
    struct fault fault;

    assert_int_equal(stat(path->text, &before), 0);
    assert_false(profile_load(&profile, &player->store, &fault));
    assert_contains(fault.message, "profile: over 256 names or 64 KiB");
    profile.unsaved = true;
    assert_false(profile_save(&profile, &player->store, &fault));
    close_well(start_crypt(player, SEED));
    assert_int_equal(stat(path->text, &after), 0);
    assert_int_equal(after.st_size, before.st_size);
}

static void a_profile_past_its_limits_is_refused_and_left_whole(void **state)
{
    struct player *player = *state;
    struct path path = data_file_of(player, "profile");
    struct profile profile = {.unsaved = true};
    struct fault fault;

    write_profile(&path, PROFILE_COUNTERS_MAX, PROFILE_BYTES_MAX);
    assert_true(profile_load(&profile, &player->store, &fault));
    assert_true(profile_save(&profile, &player->store, &fault));
    profile = (struct profile){0};
    assert_true(profile_load(&profile, &player->store, &fault));
    assert_int_equal(profile.count, PROFILE_COUNTERS_MAX);
    assert_int_equal(profile.counters[PROFILE_COUNTERS_MAX - 1].value, UINT64_MAX);

    write_profile(&path, PROFILE_COUNTERS_MAX + 1, 0);
    assert_profile_refused_and_kept(player, &path);
    write_profile(&path, 1, PROFILE_BYTES_MAX + 1);
    assert_profile_refused_and_kept(player, &path);
    write_profile(&path, 100000, 0);
    assert_profile_refused_and_kept(player, &path);
    write_profile(&path, 0, 0);
    assert_int_equal(truncate(path.text, 1 << 30), 0);
    assert_profile_refused_and_kept(player, &path);
}

static void count_line(void *context, const struct config_line *line)
{
    *(uint64_t *)context = line->number;
}

static void a_config_file_is_at_most_64_kib(void **state)
{
    static char full[CONFIG_BYTES_MAX];
    struct player *player = *state;
    struct path path = path_in(&player->folder, "config");
    struct source endless = source_open("", "a = 1\n", FOR_EVER);
    struct fault fault;
    uint64_t last = 0;

    for (size_t at = 0; at < sizeof full; at++)
        full[at] = "a=1\n"[at % 4];
    file_write(&path, full, sizeof full);
    assert_true(config_each(path.text, count_line, &last, &fault));
    assert_int_equal(last, sizeof full / 4);
    assert_true(config_set(path.text, "a", "2", &fault));
    assert_false(config_set(path.text, "b", "2", &fault));
    assert_contains(fault.message, "64 KiB");

    assert_false(config_each(endless.path, count_line, &last, &fault));
    assert_contains(fault.message, "64 KiB");
    assert_false(config_each("/dev/zero", count_line, &last, &fault));
    assert_contains(fault.message, "not text");
    source_close(&endless);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        player_test(a_run_retires_at_a_million_actions_and_still_loads),
        player_test(a_long_history_is_undone_in_linear_time),
        player_test(endless_or_binary_input_is_no_recording),
        player_test(a_recordings_bytes_and_lines_are_limited_exactly),
        player_test(a_name_is_cut_to_64_bytes_and_a_longer_one_is_damage),
        player_test(more_than_a_million_scores_are_read),
        player_test(endless_or_binary_input_is_no_score_file),
        player_test(long_score_lines_are_passed_over_up_to_64_mib),
        player_test(a_run_joins_a_score_file_that_is_damaged),
        player_test(a_profile_past_its_limits_is_refused_and_left_whole),
        player_test(a_config_file_is_at_most_64_kib),
    };

    cap_memory_and_time();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
