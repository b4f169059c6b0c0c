/* Replays the fuzzers' corpus, which holds each input that once broke a promise. */
#include "support/test.h"

#include <dirent.h>
#include <locale.h>
#include <stdlib.h>

#include "fuzz/target.h"
#include "support/folder.h"

enum {
    TARGETS_MAX = 16,
};

static void replay(const struct target *target, const struct path *input)
{
    size_t length = 0;
    char *const bytes = file_read(input, &length);

    /* A broken promise aborts, so the log must name the input beforehand. */
    print_error("# %s\n", input->text);
    target->run((const uint8_t *)bytes, length);
    free(bytes);
}

static void every_input_keeps_the_promises(void **state)
{
    const struct target *const target = *state;
    const struct path corpus = {SOURCE_DIR "/tests/fuzz/corpus"};
    const struct path folder = path_in(&corpus, target->name);
    DIR *const listing = opendir(folder.text);
    uint32_t inputs = 0;

    assert_non_null(listing);
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        const struct path input = path_in(&folder, entry->d_name);

        if (entry->d_name[0] != '.') {
            replay(target, &input);
            inputs++;
        }
    }
    closedir(listing);
    assert_true(inputs > 0);
}

int main(void)
{
    struct CMUnitTest tests[TARGETS_MAX] = {{0}};

    setlocale(LC_CTYPE, "C.UTF-8");
    require(target_count <= TARGETS_MAX);
    for (size_t i = 0; i < target_count; i++) {
        tests[i] = (struct CMUnitTest){.name = targets[i].name,
                                       .test_func = every_input_keeps_the_promises,
                                       .initial_state = (void *)&targets[i]};
    }
    return _cmocka_run_group_tests("corpus", tests, target_count, NULL, NULL);
}
