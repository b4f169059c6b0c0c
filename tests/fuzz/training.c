/* A line of the record of training, and a puzzle's id. */
#include "fuzz/target.h"

#include <stdlib.h>
#include <string.h>

#include "analysis/puzzles/puzzle.h"
#include "engine/seed.h"
#include "store/training.h"

static void check_id(const char *text)
{
    struct text written = TEXT_OF_SIZE(PUZZLE_ID_BYTES);
    struct puzzle_id id;
    struct puzzle_id again;

    if (!puzzle_id_parse(text, &id))
        return;
    require(id.mode < MODE_COUNT && id.rules > 0 && id.seed <= SEED_MAX &&
            id.moves <= TOUR_MOVES_MAX);
    puzzle_id_write(&written, id);
    require(!written.cut && puzzle_id_parse(written.bytes, &again));
    require(id.mode == again.mode && id.rules == again.rules && id.seed == again.seed &&
            id.moves == again.moves);
}

void fuzz_training(const uint8_t *bytes, size_t length)
{
    char *const text = string_of(bytes, length);
    struct exercise exercise;

    check_id(text);
    if (exercise_parse(text, &exercise)) {
        require(exercise.kind < EXERCISE_KIND_COUNT && exercise.time <= INT64_MAX);
        require(exercise.name[0] != '\0' &&
                memchr(exercise.name, '\0', sizeof exercise.name) != NULL);
        check_id(exercise.name);
    }
    free(text);
}
