#include "support/test.h"

#include <stdlib.h>
#include <string.h>

uint32_t sample_size(uint32_t quick, uint32_t full)
{
    return getenv("SHUFFLECRYPT_TEST_LONG") != NULL ? full : quick;
}

void assert_contains_at(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part) == NULL) {
        print_error("\"%s\" is not in:\n%s\n", part, text);
        _fail(file, line);
    }
}
