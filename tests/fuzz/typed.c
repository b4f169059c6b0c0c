/* Lines typed in plain mode, at a real session that has no folder to save in. */
#include "fuzz/target.h"

#include <stdlib.h>
#include <string.h>

#include "frontend/frontend.h"
#include "frontend/plain/plain_internal.h"
#include "util/lines.h"

enum {
    SEED = 0x2BE569,
    LINES_MOST = 24,
};

static void check_printed(struct output *out)
{
    char *const printed = string_of((const uint8_t *)out->bytes, out->length);
    char *rest = NULL;

    for (char *line = strtok_r(printed, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest))
        require(is_harmless(line));
    free(printed);
    out->length = 0;
}

static void type_lines(struct session *session, char *text)
{
    /* An output whose reader has gone is gathered, and never written. */
    struct plain plain = {.session = session, .out.gone = true};

    report_all(&plain);
    for (uint32_t count = 0; count < LINES_MOST && text != NULL && !session_is_over(session);
         count++) {
        char *const line = strsep(&text, "\r\n");

        interpret_line(&plain, line_trim(line, strnlen(line, LINE_BYTES_MAX)));
        check_printed(&plain.out);
    }
}

void fuzz_typed(const uint8_t *bytes, size_t length)
{
    char *const text = string_of(bytes, length);
    struct environment env = {.command = "shufflecrypt"};
    struct text unused = TEXT_OF_SIZE(1);
    struct preferences preferences;

    preferences_load(&preferences, "");
    env.index = index_for_player(&env.store);
    require(env.index != NULL);

    struct session *const session =
        session_open(&env, &preferences, plain_medium,
                     &(struct opening){.setup.seed = SEED, .has_seed = true}, 0, &unused);

    require(session != NULL);
    type_lines(session, text);
    session_close(session, &unused, &unused);
    index_close(env.index);
    free(text);
}
