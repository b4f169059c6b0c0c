/* libFuzzer's way in. FUZZ_TARGET names the target. */
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static const struct target *choose_target(void)
{
    const char *const name = getenv("FUZZ_TARGET");

    setlocale(LC_CTYPE, "C.UTF-8");
    for (size_t i = 0; name != NULL && i < target_count; i++) {
        if (strcmp(name, targets[i].name) == 0)
            return &targets[i];
    }
    fputs("FUZZ_TARGET must name a folder of tests/fuzz/corpus\n", stderr);
    exit(2);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static const struct target *target;

    if (target == NULL)
        target = choose_target();
    target->run(bytes, length);
    return 0;
}
