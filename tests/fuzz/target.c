#include "fuzz/target.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "engine/array.h"
#include "support/folder.h"

const struct target targets[] = {
    {"actions", fuzz_actions}, {"arguments", fuzz_arguments}, {"invocation", fuzz_invocation},
    {"config", fuzz_config},   {"keys", fuzz_keys},           {"recording", fuzz_recording},
    {"scores", fuzz_scores},   {"step", fuzz_step},           {"training", fuzz_training},
    {"home", fuzz_home},       {"host", fuzz_host},           {"typed", fuzz_typed},
};

const size_t target_count = COUNT_OF(targets);

static struct path folder;

void broken_promise(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, condition);
    abort();
}

bool is_harmless(const char *text)
{
    for (const uint8_t *at = (const uint8_t *)text; *at != '\0'; at++) {
        const bool is_c1_control = at[0] == 0xC2 && at[1] >= 0x80 && at[1] <= 0x9F;

        if (*at < ' ' || *at == 0x7F || is_c1_control)
            return false;
    }
    return true;
}

char *string_of(const uint8_t *bytes, size_t length)
{
    char *const string = strndup((const char *)bytes, length);

    require(string != NULL);
    return string;
}

static void remove_folder(void)
{
    folder_remove(&folder);
}

const char *file_of(const uint8_t *bytes, size_t length)
{
    static struct path path;

    if (folder.text[0] == '\0') {
        folder = folder_make();
        path = path_in(&folder, "input");
        require(atexit(remove_folder) == 0);
    }
    file_write(&path, bytes, length);
    return path.text;
}
