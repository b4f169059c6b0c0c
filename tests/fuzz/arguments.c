/* What a player puts after "ssh HOST --". */
#include "fuzz/target.h"

#include <stdlib.h>
#include <string.h>

#include "engine/array.h"
#include "hosting/login/request.h"

enum {
    WHY_BYTES = 512,
};

/* Written out again here, so that the host's list cannot grow unnoticed. None names a file. */
static const char *const safe_options[] = {
    "--ascii",   "--daily",  "--dump",   "--export", "--help", "--kit",   "--mode",
    "--new",     "--plain",  "--scores", "--rules",  "--rung", "--seed",  "--set",
    "--version", "--watch",  "--cast",   "--day",    "--json", "--learn", "--puzzle",
    "--puzzles", "--review", "--run",    "--share",
};

static bool is_safe(const char *option)
{
    const size_t name_length = strcspn(option, "=");

    if (!is_harmless(option) || strpbrk(option, "/\\ $`'\"|&;<>*%") != NULL)
        return false;
    for (size_t i = 0; i < COUNT_OF(safe_options); i++) {
        if (strlen(safe_options[i]) == name_length &&
            strncmp(option, safe_options[i], name_length) == 0)
            return true;
    }
    return false;
}

void fuzz_arguments(const uint8_t *bytes, size_t length)
{
    char *const command = string_of(bytes, length);
    struct text why = TEXT_OF_SIZE(WHY_BYTES);
    struct ssh_request request;

    if (request_match(command, &request, &why)) {
        require(request.count <= REQUEST_OPTIONS_MAX);
        for (size_t i = 0; i < request.count; i++)
            require(is_safe(request.options[i]));
    } else {
        require(why.length > 0 && !why.cut);
    }
    free(command);
}
