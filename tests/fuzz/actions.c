/* The lines that a bot sends to "shufflecrypt-sim play", in both modes. */
#include "fuzz/target.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "cmd/sim/common.h"
#include "engine/array.h"
#include "engine/game.h"

/* An answer with an error leaves the game where it was. */
static void check_answer(const json_t *state, const json_t *previous)
{
    static const char *const kept[] = {"turn", "hp", "gold", "player", "enemies", "legal"};

    if (json_object_get(state, "error") == NULL)
        return;
    require(previous != NULL && json_array_size(json_object_get(state, "messages")) == 0);
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        require(json_equal(json_object_get(state, kept[i]), json_object_get(previous, kept[i])));
}

static void check_answers(char *answers)
{
    json_t *previous = NULL;
    char *rest = NULL;

    for (char *line = strtok_r(answers, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        json_t *const state = json_loads(line, JSON_REJECT_DUPLICATES, NULL);

        require(json_is_object(state) && is_harmless(line));
        check_answer(state, previous);
        json_decref(previous);
        previous = state;
    }
    require(previous != NULL);
    json_decref(previous);
}

static void converse(enum mode mode, const char *path)
{
    const struct setup setup = {.mode = mode, .rules = mode_latest_rules(mode), .seed = 0x2BE569};
    char *answers = NULL;
    size_t size = 0;
    FILE *const in = fopen(path, "r");
    FILE *const out = open_memstream(&answers, &size);

    require(in != NULL && out != NULL);
    require(play_lines(&setup, NULL, in, out) == EXIT_OK);
    fclose(in);
    fclose(out);
    check_answers(answers);
    free(answers);
}

void fuzz_actions(const uint8_t *bytes, size_t length)
{
    const char *const path = file_of(bytes, length);

    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        converse(mode, path);
}
