/* An id is the mode's initial and its rules, the seed, and the moves: C1-2BE569-41. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "analysis/puzzles/puzzle.h"
#include "engine/name.h"
#include "engine/seed.h"

#define OPENERS " \t\r\n\"'`([<"
#define CLOSERS " \t\r\n\"'`)]>.,!?"

void puzzle_id_write(struct text *text, struct puzzle_id id)
{
    text_add(text, "%c%" PRIu32 "-" SEED_FORMAT "-%" PRIu32,
             toupper((unsigned char)mode_name(id.mode)[0]), id.rules, id.seed, id.moves);
}

bool puzzle_id_parse(const char *text, struct puzzle_id *id)
{
    char initial = '\0';
    char rules[4];
    char seed[7];
    char moves[4];
    int end = 0;

    text += strspn(text, OPENERS);
    if (sscanf(text, "%c%3[0123456789]-%6[0123456789ABCDEFabcdef]-%3[0123456789]%n", &initial,
               rules, seed, moves, &end) != 4 ||
        text[end + (int)strspn(text + end, CLOSERS)] != '\0')
        return false;
    id->mode = 0;
    while (id->mode < MODE_COUNT && mode_name(id->mode)[0] != name_fold(initial))
        id->mode++;
    return id->mode < MODE_COUNT && number_parse(rules, 1, UINT8_MAX, &id->rules) &&
           seed_parse(seed, &id->seed) && number_parse(moves, 0, TOUR_MOVES_MAX, &id->moves);
}
