/*
 * Old seeds, recordings and scores keep working. When one of these fails, the change belongs in a
 * new ruleset or format: the files here are only ever added to, with `make freeze`.
 */
#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "frozen/fingerprint.h"
#include "store/scores/scores.h"
#include "support/folder.h"
#include "support/test.h"

static void for_each_ruleset(void (*check)(const struct path *folder, enum mode mode,
                                           uint32_t rules))
{
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        for (uint32_t rules = 1; rules <= mode_latest_rules(mode); rules++) {
            struct path folder;
            struct text text = text_in(folder.text, sizeof folder.text);

            frozen_add_folder(&text, mode, rules);
            check(&folder, mode, rules);
        }
    }
}

static void check_seeds(const struct path *folder, enum mode mode, uint32_t rules)
{
    struct path path = path_in(folder, "seeds");
    char *text = file_read(&path, NULL);
    uint32_t index = 0;

    for (char *line = strtok(text, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        struct text now = TEXT_OF_SIZE(FROZEN_LINE_BYTES);

        fingerprint_add(&now, mode, rules, index++);
        assert_string_equal(now.bytes, line);
    }
    assert_int_equal(index, FROZEN_SEEDS);
    free(text);
}

static void every_frozen_seed_gives_the_same_game(void **state)
{
    (void)state;
    for_each_ruleset(check_seeds);
}

static void check_recordings(const struct path *folder, enum mode mode, uint32_t rules)
{
    DIR *files = opendir(folder->text);
    uint32_t count = 0;

    for (struct dirent *file; files != NULL && (file = readdir(files)) != NULL;) {
        struct fault fault;

        if (strstr(file->d_name, ".replay") == NULL)
            continue;

        struct recording *recording =
            recording_load(path_in(folder, file->d_name).text, PROVE_DEALS, &fault);
        if (recording == NULL)
            fail_msg("%s", fault.message);
        else
            count += recording_is_over(recording) && recording->header.setup.mode == mode &&
                     recording->header.setup.rules == rules;
        recording_free(recording);
    }
    if (files != NULL)
        closedir(files);
    assert_true(count >= 3);
}

static void every_frozen_recording_verifies(void **state)
{
    (void)state;
    for_each_ruleset(check_recordings);
}

static void a_score_from_the_first_release_still_reads(void **state)
{
    char line[] =
        "version=1.0.0\tpoints=30000009999934\tmaxlvl=3\thp=0\tmaxhp=3\tgold=9\tturns=65\t"
        "name=Ada\tdeath=killed by a wraith\tstarttime=1798200000\tendtime=1798200060\t"
        "player_id=0123456789abcdef\trun=7\trecording=000007-crypt-2BE569.replay\t"
        "result=dead\torigin=daily\tassisted=0\tpassed=2\tpar=41\tpar_turns=50\tin_par=1\t"
        "unhurt=1\tno_strike=0\tall_gold=2\tkit=0\trung=0\tmode=crypt\trules=1\tseed=2BE569";
    struct text original = TEXT_OF_SIZE(1024);
    struct text again = TEXT_OF_SIZE(1024);
    struct score score;

    (void)state;
    text_add(&original, "%s", strchr(line, '\t'));
    assert_true(score_parse(line, &score));
    assert_int_equal(score_category(&score), CATEGORY_DAILY);
    score_format(&score, &again);
    assert_string_equal(strchr(again.bytes, '\t'), original.bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frozen_seed_gives_the_same_game),
        cmocka_unit_test(every_frozen_recording_verifies),
        cmocka_unit_test(a_score_from_the_first_release_still_reads),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
