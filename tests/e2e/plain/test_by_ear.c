/* Players who know only what the game says. They call no engine code, and never ask for the map. */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "e2e/plain/dialogue.h"
#include "support/test.h"
#include "util/text.h"

enum {
    PHRASE_BYTES = 512,
};

/* The rest of the last line that has these words, or "". */
static char *rest_of(char rest[PHRASE_BYTES], const char *heard, const char *words)
{
    rest[0] = '\0';
    for (const char *at = heard; (at = strstr(at, words)) != NULL;) {
        at += strlen(words);
        snprintf(rest, PHRASE_BYTES, "%.*s", (int)strcspn(at, "\n"), at);
    }
    return rest;
}

static bool has(const char *text, const char *words)
{
    return strstr(text, words) != NULL;
}

static int32_t merit_of(const char *move, const char *wanted)
{
    int32_t merit = strncmp(move, wanted, strlen(wanted)) == 0 ? 10 : 0;

    merit += has(move, "strike") || has(move, "hits") ? 20 : 0;
    merit += has(move, "gate") || has(move, "kills") ? 40 : 0;
    return merit - (has(move, "costs") ? 100 : 0);
}

/* The best of the open moves, with some randomness so that it cannot loop for ever. */
static void make_a_move(struct dialogue *dialogue, const char *wanted, uint32_t turn)
{
    char open[PHRASE_BYTES];
    char best[32] = "";
    int32_t best_merit = INT32_MIN;

    rest_of(open, dialogue->heard, "Open: ");
    for (char *move = strtok(open, ";"); move != NULL; move = strtok(NULL, ";")) {
        move += strspn(move, " ");
        turn = turn * 1103515245 + 12345;

        int32_t merit = merit_of(move, wanted) + (int32_t)(turn >> 16) % 13;
        if (merit > best_merit)
            snprintf(best, sizeof best, "%.*s", (int)strcspn(move, " ."), move);
        best_merit = merit > best_merit ? merit : best_merit;
    }
    assert_string_not_equal(best, "");
    dialogue_say(dialogue, best);
}

/* From "3 left" or "3 left, 2 up." */
static const char *direction_in(char *stretch)
{
    stretch += strspn(stretch, "0123456789 ");
    stretch[strcspn(stretch, " ,.")] = '\0';
    return stretch;
}

static void the_crypt_can_be_played_by_ear(void **state)
{
    static struct dialogue dialogue;
    char way[PHRASE_BYTES];

    dialogue_open(&dialogue, *state, LIST("--plain", "--seed", "2BE569"));
    for (uint32_t turn = 0; turn < 600 && !has(dialogue.heard, "Floor 3, turn 0"); turn++) {
        assert_contains(dialogue.heard, "Threats: ");

        char open[PHRASE_BYTES];
        bool all_safe = !has(rest_of(open, dialogue.heard, "Open: "), "costs");
        make_a_move(&dialogue, direction_in(rest_of(way, dialogue.heard, ", first ")), turn);
        assert_false(all_safe && has(dialogue.heard, "claws you"));
    }
    assert_contains(dialogue.heard, "Floor 3: you enter the Ossuary");
    assert_int_equal(dialogue_close(&dialogue), 0);
}

/* Walks to the first place on the list with these words, and takes it. */
static void go_and_take(struct dialogue *dialogue, const char *words)
{
    const char *found = strstr(dialogue_say(dialogue, "items"), words);
    char line[32];

    assert_non_null(found);
    while (found > dialogue->heard && found[-1] != '\n')
        found--;
    snprintf(line, sizeof line, "go %c take", *found);
    dialogue_say(dialogue, line);
}

static void fight(struct dialogue *dialogue)
{
    char way[PHRASE_BYTES];

    for (uint32_t turn = 0; turn < 300 && has(dialogue->heard, "Threat: "); turn++) {
        rest_of(way, dialogue_say(dialogue, "route\nagain"), " step");

        char *stretches = strchr(way, ':');
        make_a_move(dialogue, stretches != NULL ? direction_in(stretches + 1) : "wait", turn);
    }
}

static bool wins_first_fight(struct dialogue *dialogue, const struct path *home, const char *seed)
{
    dialogue_open(dialogue, home, LIST("--plain", "--mode", "tower", "--seed", seed));
    go_and_take(dialogue, "Take one");
    assert_contains(dialogue->heard, "is yours");
    go_and_take(dialogue, "Door");
    assert_contains(dialogue->heard, "Fight 1");
    assert_contains(dialogue_say(dialogue, "preview charge"), "After that:\nThreat: ");
    fight(dialogue);
    if (has(dialogue->heard, "Cleared in"))
        return true;
    assert_int_equal(dialogue_close(dialogue), 0);
    return false;
}

/* This player looks only one move ahead, and so loses some fights. */
static void the_towers_rooms_can_be_played_by_ear(void **state)
{
    static struct dialogue dialogue;
    char seed[] = "1";

    while (!wins_first_fight(&dialogue, *state, seed))
        assert_true(seed[0]++ < '9');
    go_and_take(&dialogue, ". Chest:");
    go_and_take(&dialogue, "Door");
    assert_contains(dialogue.heard, "Fight 2");
    assert_int_equal(dialogue_close(&dialogue), 0);
}

static void a_whole_tower_can_be_won_through_a_pipe(void **state)
{
    struct finished solved =
        process_run(LIST(SIM_PROGRAM, "solve", "--mode", "tower", "--seed", "1"), NULL, NULL);
    struct text input = text_in(malloc(1 << 16), 1 << 16);

    for (char *line = strtok(solved.out, "\n"); line != NULL; line = strtok(NULL, "\n"))
        text_add(&input, "marks\nlook\n%s\n", line);

    char *said = transcript_of(*state, LIST("--mode", "tower", "--seed", "1"), input.bytes);
    assert_contains(said, "Shop");
    assert_contains(said, "Your tile is marked.");
    assert_contains(said, "Nearest tile: ");
    assert_contains(said, "VICTORY");
    free(said);
    free(input.bytes);
    finished_free(&solved);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(the_crypt_can_be_played_by_ear),
        home_test(the_towers_rooms_can_be_played_by_ear),
        home_test(a_whole_tower_can_be_won_through_a_pipe),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
