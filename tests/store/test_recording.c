#include <stdlib.h>
#include <string.h>

#include "engine/random.h"
#include "store/player.h"
#include "support/process.h"

struct sample {
    char *text;
    size_t length;
    uint64_t hash;
    struct path path;
};

/* It has a line of every kind. */
static struct sample record_sample(struct player *player)
{
    struct run *run = start_crypt(player, SEED);
    struct sample sample = {.path = path_of(player, run_name(run))};

    pass_floors(run, 1);
    run_set_assists(run, (struct assists){.undo = true, .hint = true, .extra_hearts = 1});
    play_wisely(run, 2);
    assert_true(run_undo(run));
    pass_floors(run, 1);
    die(run);
    sample.hash = hash_of(run);
    close_well(run);
    sample.text = file_read(&sample.path, &sample.length);
    return sample;
}

static void assert_plays_to(const char *text, size_t length, uint64_t hash)
{
    struct fault fault;
    struct recording *recording = read_bytes(text, length, PROVE_DEALS, &fault);

    if (recording == NULL)
        fail_msg("%s", fault.message);
    else
        assert_int_equal(game_hash(&recording->game), hash);
    recording_free(recording);
}

static struct fault refusal_of(const char *text, const char *old, const char *new,
                               enum deal_check check)
{
    struct text changed = TEXT_OF_SIZE(16384);
    const char *at = strstr(text, old);
    struct fault fault;

    assert_non_null(at);
    text_add(&changed, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
    assert_null(read_bytes(changed.bytes, changed.length, check, &fault));
    return fault;
}

/* Counted from the text alone. A word that lacks only its newline is whole. */
static uint32_t whole_actions(const char *text, size_t cut)
{
    uint32_t count = 0;

    for (const char *line = text; *line != '\0'; line = strchr(line, '\n') + 1) {
        size_t length = strcspn(line, "\n");
        size_t end = (size_t)(line - text) + length;

        if (strncmp(line, "assists", 7) == 0)
            count += end < cut;
        else if (memchr(line, ' ', length) == NULL && strncmp(line, "scored", 6) != 0)
            count += end <= cut;
    }
    return count;
}

static void a_file_cut_at_any_byte_opens_up_to_its_last_whole_action(void **state)
{
    struct sample sample = record_sample(*state);
    size_t header_length = (size_t)(strstr(sample.text, "\nnonce") - sample.text);

    for (size_t cut = 0; cut <= sample.length; cut++) {
        struct fault fault;
        struct recording *recording = read_bytes(sample.text, cut, TRUST_DEALS, &fault);

        assert_int_equal(recording != NULL, cut >= header_length);
        if (recording != NULL) {
            assert_int_equal(recording->actions, whole_actions(sample.text, cut));
            assert_int_not_equal(game_standing(&recording->game).status, STATUS_LEAVING);
        }
        recording_free(recording);
    }
    free(sample.text);
}

static void a_run_cut_at_any_byte_plays_on_into_a_sound_file(void **state)
{
    struct player *player = *state;
    struct sample sample = record_sample(player);
    size_t first = (size_t)(strstr(sample.text, "\nnonce") - sample.text);
    size_t last = (size_t)(strstr(sample.text, "floor 3") - sample.text) + 30;

    for (size_t cut = first; cut <= last; cut += sample_size(3, 1)) {
        player_start_afresh(player);

        struct path path = path_of(player, "restored.replay");
        file_write(&path, sample.text, cut);

        struct run *run = resume(player);
        assert_int_equal(run_recording(run)->actions, whole_actions(sample.text, cut));
        play_wisely(run, 1);

        size_t length = 0;
        char *text = file_read(&path, &length);
        assert_plays_to(text, length, hash_of(run));
        free(text);
        close_well(run);
    }
    free(sample.text);
}

static void zeros_left_by_a_power_cut_are_a_cut(void **state)
{
    struct sample sample = record_sample(*state);
    size_t cut = (size_t)(strstr(sample.text, "floor 2") - sample.text) + 3;
    struct fault fault;

    memset(sample.text + cut, 0, sample.length - cut);

    struct recording *recording = read_bytes(sample.text, sample.length, TRUST_DEALS, &fault);
    assert_non_null(recording);
    assert_int_equal(game_standing(&recording->game).floor, 2);
    recording_free(recording);

    sample.text[sample.length - 1] = 'x';
    assert_null(read_bytes(sample.text, sample.length, TRUST_DEALS, &fault));
    assert_contains(fault.message, "binary");
    free(sample.text);
}

static void a_mailed_recording_still_plays(void **state)
{
    struct sample sample = record_sample(*state);
    struct text mailed = TEXT_OF_SIZE(16384);

    text_add(&mailed, "\xEF\xBB\xBF\r\n");
    for (const char *at = sample.text; *at != '\0'; at++) {
        if (*at == '\n')
            text_add(&mailed, " \t\r\n\r\n  ");
        else if (*at == ' ' && at - sample.text > 20)
            text_add(&mailed, "\u00A0");
        else
            text_add(&mailed, "%c", *at >= 'a' && *at <= 'z' ? *at - 'a' + 'A' : *at);
    }
    assert_plays_to(mailed.bytes, mailed.length, sample.hash);
    free(sample.text);
}

static void damage_is_named_by_its_line_and_action(void **state)
{
    struct sample sample = record_sample(*state);
    const struct {
        const char *old, *new, *message;
    } cases[] = {
        {"shufflecrypt recording", "dear friend", "test.replay:1: not a recording"},
        {"seed 2BE569", "seed 2BE5", "test.replay:4: damaged: expected \"seed\""},
        {"kit 0", "kit 3", "no such rules, kit or rung"},
        {"seed 2BE569", "seed 2BE568",
         "test.replay:14: damaged at action 0: the game does not match"},
        {"\nhash", "\n\033[2J\nhash", "test.replay:14: damaged at action 1: \"\\x1B[2J\" is not"},
        {"\nhash", "\nslam\nhash", "test.replay:14: damaged at action 1: \"slam\" is not legal"},
        {"\nhash", "\nundo\nhash", "\"undo\" is not legal"},
        {"\nhash", "\nscored\nhash", "scored, with no result"},
        {"\nhash", "\nfloor 2 attempt 1 par 9\nhash", "does not lead to a new floor"},
        {"\nfloor 2", "\nup\nfloor 2", "floor's line is missing"},
        {"\nfloor 2", "\nfloor 3", "the seed gives floor 2"},
        {"result dead", "result won", "does not have the result \"won\""},
        {"scored\n", "up\n", "\"up\" comes after the end"},
        {"result dead", "origin chosen", "no rank to give up"},
        {" realtime ", " realtime -", "is not an action"},
        {"hearts 1", "hearts 9", "is not an action"},
    };

    for (size_t at = 0; at < sizeof cases / sizeof cases[0]; at++) {
        struct fault fault = refusal_of(sample.text, cases[at].old, cases[at].new, TRUST_DEALS);

        assert_int_equal(fault.kind, FAULT_DAMAGED);
        assert_contains(fault.message, cases[at].message);
    }
    free(sample.text);
}

static void damage_is_told_with_a_mend_that_works(void **state)
{
    static const char wide[] = "\xFF\xFEs\0h\0u\0";
    struct sample sample = record_sample(*state);
    struct fault fault = refusal_of(sample.text, "\nfloor 2", "\nfloor 3", TRUST_DEALS);
    const size_t above = (size_t)(strstr(sample.text, "\nfloor 2") + 1 - sample.text);

    assert_contains(fault.message, "cut above this line");

    struct recording *cut = read_bytes(sample.text, above, PROVE_DEALS, &fault);
    assert_non_null(cut);
    recording_free(cut);
    assert_null(read_bytes(wide, sizeof wide - 1, TRUST_DEALS, &fault));
    assert_contains(fault.message, "save it as UTF-8");
    free(sample.text);
}

static void a_newer_format_or_ruleset_is_not_called_damaged(void **state)
{
    struct sample sample = record_sample(*state);
    struct fault format = refusal_of(sample.text, "recording 2", "recording 3", TRUST_DEALS);
    struct fault rules = refusal_of(sample.text, "rules 1", "rules 99", TRUST_DEALS);

    assert_int_equal(format.kind, FAULT_NEWER);
    assert_int_equal(rules.kind, FAULT_NEWER);
    assert_contains(rules.message, "upgrade");
    free(sample.text);
}

static void only_proving_finds_a_floor_that_the_seed_does_not_deal(void **state)
{
    struct sample sample = record_sample(*state);
    struct text forged = TEXT_OF_SIZE(1024);
    struct fault fault;

    text_add(&forged, "%.*sfloor 1 attempt 40 par 5\n",
             (int)(strstr(sample.text, "floor 1") - sample.text), sample.text);

    struct recording *trusted = read_bytes(forged.bytes, forged.length, TRUST_DEALS, &fault);
    assert_non_null(trusted);
    recording_free(trusted);
    assert_null(read_bytes(forged.bytes, forged.length, PROVE_DEALS, &fault));
    assert_contains(fault.message, "the seed gives floor 1");
    free(sample.text);
}

static void a_watcher_follows_a_file_that_grows_a_byte_at_a_time(void **state)
{
    struct player *player = *state;
    struct sample sample = record_sample(player);
    struct path path = path_in(&player->folder, "live.replay");
    size_t length = (size_t)(strstr(sample.text, "\nnonce") - sample.text);
    struct fault fault;

    file_write(&path, sample.text, length);

    FILE *writer = fopen(path.text, "a");
    FILE *watcher = fopen(path.text, "r");
    struct recording *recording = recording_read(watcher, path.text, TRUST_DEALS, &fault);
    assert_non_null(recording);
    while (length < sample.length) {
        putc(sample.text[length++], writer);
        fflush(writer);
        assert_true(recording_follow(recording, watcher, path.text, &fault));
        assert_int_equal(recording->actions, whole_actions(sample.text, length));
    }
    assert_int_equal(game_hash(&recording->game), sample.hash);
    recording_free(recording);
    fclose(writer);
    fclose(watcher);
    free(sample.text);
}

/* Undoes whatever hurts, and now and then a stretch of steps, so that the run goes on. */
static void wander(struct run *run, uint64_t *hashes, uint32_t steps)
{
    const struct recording *recording = run_recording(run);
    struct stream stream = stream_for(1, PURPOSE_BOT, 1);

    for (uint32_t tries = 0; history_length(recording->history) < steps && tries < 20 * steps;
         tries++) {
        enum action action = any_action(&recording->game, stream_below(&stream, UINT32_MAX));
        struct outcome outcome = game_try(&recording->game, action);

        if (stream_chance(&stream, 1))
            run_set_assists(
                run,
                (struct assists){.undo = true, .extra_hearts = (uint8_t)stream_below(&stream, 3)});
        else if (outcome.status == STATUS_PLAYING || outcome.status == STATUS_LEAVING)
            run_play(run, action, NULL);
        for (uint32_t back = outcome.damage > 0 ? stream_between(&stream, 1, 4) : 0; back > 0;
             back--)
            run_undo(run);
        hashes[history_length(recording->history)] = hash_of(run);
    }
}

static void every_step_can_be_sought_in_any_order(void **state)
{
    const uint32_t steps = sample_size(1500, 20000);
    uint64_t *hashes = calloc(steps + 1, sizeof *hashes);

    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        struct player *player = *state;
        struct setup setup = {.mode = mode, .rules = 1, .seed = SEED};
        struct fault fault;
        struct run *run = run_start(&player->store, setup, ORIGIN_CHOSEN, &fault);

        assert_non_null(run);
        run_set_assists(run, (struct assists){.undo = true});
        hashes[0] = hash_of(run);
        wander(run, hashes, steps);

        struct recording *read =
            recording_load(path_of(player, run_name(run)).text, PROVE_DEALS, &fault);
        assert_non_null(read);

        uint32_t length = history_length(read->history);
        struct game game;
        assert_true(length > 300);
        for (uint32_t step = length + 1; step-- > 0;) {
            uint32_t far = hash_below(hash_add(0, step), length + 1);

            history_seek(read->history, step, &game, NULL);
            assert_int_equal(game_hash(&game), hashes[step]);
            if (step % 16 == 0) {
                history_seek(read->history, far, &game, NULL);
                assert_int_equal(game_hash(&game), hashes[far]);
            }
        }
        recording_free(read);
        close_well(run);
    }
    free(hashes);
}

static void a_step_gives_the_events_that_playing_it_gave(void **state)
{
    struct run *run = start_crypt(*state, SEED);
    struct history *history = run_recording(run)->history;
    struct events played = {0};
    struct events sought;
    struct game game;

    while (history_stage_count(history) == 1) {
        played.count = 0;
        run_play(run, wise_action(&run_recording(run)->game), &played);
    }
    play_wisely(run, 3);

    struct stage second = history_stage(history, 1);
    assert_int_equal(second.floor, 2);
    assert_int_equal(history_stage_at(history, second.step - 1), 0);
    assert_int_equal(history_stage_at(history, second.step), 1);
    history_seek(history, second.step, &game, &sought);
    assert_int_equal(sought.count, played.count);
    for (uint32_t at = 0; at < played.count; at++)
        assert_int_equal(sought.list[at].kind, played.list[at].kind);
    close_well(run);
}

static void verify_prints_the_final_state_or_the_fault(void **state)
{
    struct sample sample = record_sample(*state);
    struct finished sound = process_run(LIST(SIM_PROGRAM, "verify", sample.path.text), NULL, NULL);

    assert_int_equal(sound.status, 0);
    assert_contains(sound.out, "\"status\":\"dead\"");

    strstr(sample.text, "\nhash ")[6] ^= 1;
    struct finished damaged = process_run(LIST(SIM_PROGRAM, "verify", "-"), NULL, sample.text);
    assert_int_equal(damaged.status, 1);
    assert_contains(damaged.err, "standard input:14: damaged at action");
    assert_string_equal(damaged.out, "");

    struct finished bare = process_run(LIST(SIM_PROGRAM, "verify"), NULL, NULL);
    assert_int_equal(bare.status, 2);
    finished_free(&sound);
    finished_free(&damaged);
    finished_free(&bare);
    free(sample.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        player_test(a_file_cut_at_any_byte_opens_up_to_its_last_whole_action),
        player_test(a_run_cut_at_any_byte_plays_on_into_a_sound_file),
        player_test(zeros_left_by_a_power_cut_are_a_cut),
        player_test(a_mailed_recording_still_plays),
        player_test(damage_is_named_by_its_line_and_action),
        player_test(damage_is_told_with_a_mend_that_works),
        player_test(a_newer_format_or_ruleset_is_not_called_damaged),
        player_test(only_proving_finds_a_floor_that_the_seed_does_not_deal),
        player_test(a_watcher_follows_a_file_that_grows_a_byte_at_a_time),
        player_test(every_step_can_be_sought_in_any_order),
        player_test(a_step_gives_the_events_that_playing_it_gave),
        player_test(verify_prints_the_final_state_or_the_fault),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
