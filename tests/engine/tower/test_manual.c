/* Keeps the rules' manual page in step with the tables of both modes. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "engine/array.h"
#include "engine/crypt/crypt.h"
#include "engine/crypt/terrains/terrains.h"
#include "engine/crypt/wraiths/wraiths.h"
#include "engine/tower/dealer/deal.h"
#include "engine/tower/rulesets/numbers.h"
#include "present/tower/rows.h"
#include "present/tower/words.h"
#include "support/folder.h"
#include "support/test.h"

enum {
    DESCRIPTION_BYTES = 1024,
};

/* The page as one line of words, and what is left of it when the tables' sentences are struck. */
static char page[65536], unchecked[sizeof page];
static char missing[DESCRIPTION_BYTES];

static void add_words(struct text *text, char *line)
{
    char *rest = NULL;

    for (char *word = strtok_r(line, " ", &rest); word != NULL; word = strtok_r(NULL, " ", &rest)) {
        if (word[0] != '.' && strcmp(word, "Ta") != 0 && strcmp(word, "Sy") != 0)
            text_add(text, "%s ", word);
    }
}

static int read_page(void **state)
{
    char *source = file_read(&(struct path){SOURCE_DIR "/man/shufflecrypt-rules.7"}, NULL);
    struct text text = text_in(page, sizeof page);
    char *rest = NULL;

    (void)state;
    for (char *line = strtok_r(source, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (line[0] != '.' || strncmp(line, ".It", 3) == 0)
            add_words(&text, line);
    }
    free(source);
    return text.cut;
}

static void says(const char *format, ...) PRINTF_LIKE(1, 2);

static void says(const char *format, ...)
{
    struct text sentence = TEXT_OF_SIZE(sizeof missing);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&sentence, format, arguments);
    va_end(arguments);

    const char *found = strstr(page, sentence.bytes);

    if (found == NULL)
        memcpy(missing, sentence.bytes, sentence.length + 1);
    else
        memset(unchecked + (found - page), ' ', sentence.length);
}

/* The page has what a function of words/tower says, after a heading. */
#define SAYS_AS(heading, describe, ...)                      \
    do {                                                     \
        struct text words = TEXT_OF_SIZE(DESCRIPTION_BYTES); \
        describe(&words, __VA_ARGS__);                       \
        says("%s%s ", heading, words.bytes);                 \
    } while (0)

static void check_crypt_play(const struct crypt_rules *r)
{
    const struct point centre = grid_centre();

    says("%d columns and %d rows, with (0,0)", GRID_WIDTH, GRID_HEIGHT);
    says("You start with %d HP, and each floor puts you at the centre, (%d,%d)", r->hp, centre.x,
         centre.y);
    says("passing floor %d, and ranks", r->daily_floors);
    says("You gain %d gold.", r->gold_per_pile);
    says("are hurt and have %d gold", r->shrine_price);
    says("From floor %d you can also pay", r->bands[0].first_floor);
    says("costs %d gold, and each costs %d more", r->wait_price, r->wait_price);
    says("2 to %d It steps", r->chase_distance);
    says("%d or more On %d%% of turns", r->chase_distance + 1, r->wander_percent);
    says("the %d tiles that it faces", GAZE_TILES);
    says("Mimic From 2 to %d tiles", r->chase_distance);
    says("Thief From 2 to %d tiles", r->chase_distance);
    says("and %d gold of its own", r->gold_per_pile);
    says("Leaper From %d to %d tiles", LEAP_BEYOND + 1, r->chase_distance);
    says("raised for %d turns and then sunken for %d,", STONE_TURNS, STONE_TURNS);
}

static void check_crypt_floors(const struct crypt_rules *r)
{
    says("1 passages %d or more from the centre 2 hall (%d,%d) ", r->first_gate_distance,
         GRID_WIDTH - 2, GRID_HEIGHT - 2);
    says("Odd, from 3 passages %d or more from the centre Even, from 4", r->later_gate_distance);
    says("after %d%% of its legs, until %d tiles", r->walk_chamber_percent, r->walk_open_tiles);
    says("starts %d%% open, and ends at most %d%% open", r->pattern_open_percent,
         r->pattern_open_percent_most);
    says("nearer than %d,", r->wraith_clearance);
    says("Floor 1 has %d to %d common wraiths, and floor 2 has %d.", r->first_wraiths_least,
         r->first_wraiths_most, r->later_wraiths);
    says("Both have %d items, each a potion with a chance of %d%%", r->items, r->potion_percent);
    says("at most %d turns more", r->spare_turns);
    says("Past %d attempts", r->full_attempts);
}

/* A key as the page writes it, with a capital. */
#define NAME_OF(key) toupper((unsigned char)(key)[0]), (key) + 1

static void check_band(const struct band *band, bool last)
{
    struct text row = TEXT_OF_SIZE(64);

    text_add(&row, "%c%s %d ", NAME_OF(band->key), band->first_floor);
    if (last)
        text_add(&row, "and on");
    else
        text_add(&row, "to %d", band[1].first_floor - 1);
    if (band->potion_percent > 0)
        says("%s %d %d%% %d ", row.bytes, band->threat, band->potion_percent, band->spare_turns);
    else
        says("%s %d none %d ", row.bytes, band->threat, band->spare_turns);
}

static void check_crypt_bands(const struct crypt_rules *r)
{
    const int first = r->bands[0].first_floor;
    const int last_debut = first + (r->wraith_kinds + r->terrain_kinds - 2) * r->debut_period;

    says("From floor %d, every four floors", first);
    for (int i = 0; i < r->band_count; i++)
        check_band(&r->bands[i], i + 1 == r->band_count);
    says("from %d to %d brings one new kind", first, last_debut);
    says("floors past %d have", last_debut + r->debut_period - 1);
    for (const struct wraith_entry *it = r->wraiths + 1; it < r->wraiths + r->wraith_kinds; it++)
        says("%c%s %d %d %d ", NAME_OF(it->class->key), it->first_floor, it->count, it->threat);
    for (const struct terrain_entry *it = r->terrains; it < r->terrains + r->terrain_kinds; it++)
        says("%c%s %d up to %d none", NAME_OF(it->class->key), it->first_floor, it->tiles);
    says("at %d each, make up the rest of the band's threat, up to %d ",
         r->wraiths[WRAITH_COMMON].threat, CRYPT_WRAITHS_MAX);
    says("a detour of at most %d, and the other kinds of wraith at most %d.",
         r->terrain_detour.most, r->cast_detour.most);
    says("at most %d in a hall", r->hall_detour.most);
    says("gold, at %d, at %d or %d, and at %d or more", r->piles[0].most, r->piles[1].least,
         r->piles[1].most, r->piles[2].least);
    says("Floor %d and every third floor after it has a shrine, at %d or %d.", r->first_shrine,
         r->shrine_detour.least, r->shrine_detour.most);
    says("is at %d to %d.", r->potion_detour.least, r->potion_detour.most);
    says("After every %d attempts", r->attempts_per_wraith);
    says("If %d attempts fail", r->second_attempts);
}

static void check_first_crypt(const struct crypt_rules *r)
{
    says("Floor 3 has %d wraiths, and each odd floor after it adds one, up to %d.",
         r->later_wraiths + 1, r->wraiths_most);
    says("Every floor has %d items", r->items);
    says("falls from %d%% by %d points on each floor past the %dth, so from floor %d no",
         r->potion_percent, r->potion_percent_fall, r->potion_full_floors,
         r->potion_full_floors + r->potion_percent / r->potion_percent_fall);
    says("passing floor %d.", r->daily_floors);
}

static void check_player(const struct tower_rules *r)
{
    struct tower tower;

    tower_begin(&tower, (struct layout){.rules = r}, KIT_PILGRIM);
    says("You start with %d HP. Each", tower.max_hp);
    SAYS_AS("", tower_describe_action, &tower, ACTION_UP);
    for (enum action action = ACTION_DASH_RIGHT; action <= ACTION_TAKE; action++)
        SAYS_AS("", tower_describe_action, &tower, action);
    says("gains %d level.", r->traits[TRAIT_CHARGE_RATE]);
}

static void check_kind(const struct tower_rules *r, enum enemy_kind kind)
{
    const struct enemy_rules *row = &r->enemies[kind];
    struct text heading = TEXT_OF_SIZE(64);

    text_add(&heading, "%s ", enemy_row(kind)->name);
    if (!row->class->lifeless)
        text_add(&heading, "%d HP%s. ", row->hp, tower_is_boss(r, kind) ? " a phase" : "");
    SAYS_AS(heading.bytes, enemy_row(kind)->describe, r, true);
    if (row->cost > 0)
        says("%s %d %d %d %d %d %d %d %d ", enemy_row(kind)->name, row->damage, row->warning,
             row->rest, row->cost, row->elite_cost, row->weight, row->stella_weight, row->most);
}

static void check_enemies(const struct tower_rules *r)
{
    for (enum enemy_kind kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        check_kind(r, kind);
    SAYS_AS("Urn ", tower_describe_subject, r, SUBJECT_URN);
    SAYS_AS("Spikes ", tower_describe_subject, r, SUBJECT_SPIKES);
    SAYS_AS("Web ", tower_describe_subject, r, SUBJECT_WEB);
    SAYS_AS("", tower_describe_rising, r);
    SAYS_AS("", tower_describe_clock, r);
    says("An elite has %d HP more", r->elite_hp);
    says("gone after %d turns, and pays %d gold", r->flee_turns, r->bounty_gold);
    says("A boss's turn count is %d.", r->boss_turns);
    says("has %d%% of the usual budget", r->debut_percent);
    says("at most %d enemies", r->room_enemies);
    says("it rests %d, and the pillars shuffle %d turns later", r->warden_rally, r->pillar_warning);
    says("arrives %d tiles from you, %d turns after", r->arrival_distance, r->arrival_warning);
}

static void check_run(const struct tower_rules *r)
{
    for (int floor = 0; floor < TOWER_FLOORS; floor++) {
        const struct floor_rules *row = &r->floors[floor];

        says("%d %d %d %d%% %d %d%%", floor + 1, row->fights, row->budget, row->elite_percent,
             row->chest_gold, row->price_percent);
    }
    says("or %d HP with %d gold", r->chest_heal, r->chest_heal_gold);
    says("lesser reward has %d%%", r->easy_door_percent);
    says("sells %d HP at a base price of %d,", r->shop_heal, r->shop_heal_price);
    says("It has %d%% of the budget", r->stella_percent);
    says("pays %d gold, and %d more within its turn count, which is %d plus %d%%", r->clear_gold,
         r->traits[TRAIT_BONUS_GOLD], r->traits[TRAIT_BONUS_TURNS], r->bonus_turns_percent);
    says("from %u authored", r->room_count);
    says("within %d tiles, and no Shooter or Sniper beyond %d.", r->clearance, r->ranged_start);
    says("the first %d turns", r->proof_turns);
    for (enum rung rung = 1; rung < RUNG_COUNT; rung++) {
        struct text heading = TEXT_OF_SIZE(16);

        text_add(&heading, "Rung %d ", rung);
        SAYS_AS(heading.bytes, tower_describe_rung, r, rung);
    }
}

static void check_perks(const struct perk *perks, size_t count)
{
    for (const struct perk *perk = perks; perk < perks + count; perk++) {
        struct text heading = TEXT_OF_SIZE(32);

        text_add(&heading, "%s ", perk->name);
        if (perk->price > 0)
            text_add(&heading, "(%d) ", perk->price);
        SAYS_AS(heading.bytes, tower_describe_perk, perk);
    }
}

static void check_tools_and_objectives(const struct tower_rules *r)
{
    for (const struct perk *tool = &r->tools[TOOL_SPEAR]; tool < r->tools + TOOL_COUNT; tool++) {
        struct text heading = TEXT_OF_SIZE(32);

        text_add(&heading, "%s (%d) ", tool->name, tool->price);
        SAYS_AS(heading.bytes, tower_describe_tool, tool);
    }
    says("no mark is stunned for %d turn", r->traits[TRAIT_TOOL_STUN]);
    says("knocks it back %d tile", r->tools[TOOL_SPEAR].changes[2].amount);
    for (enum objective objective = OBJECTIVE_LANTERN; objective < OBJECTIVE_COUNT; objective++)
        SAYS_AS("", tower_describe_objective, r, objective);
    says("The first falls after %d turns", r->collapse_delay);
    SAYS_AS("", tower_describe_stall, r, STALL_FORGE);
    SAYS_AS("", tower_describe_stall, r, STALL_BARGAIN);
}

static void check_page(const struct tower_rules *r)
{
    const struct crypt_rules *const crypt = crypt_rules_numbered(CRYPT_LATEST_RULES);

    memcpy(unchecked, page, sizeof page);
    missing[0] = '\0';
    check_crypt_play(crypt);
    check_crypt_floors(crypt);
    check_crypt_bands(crypt);
    check_first_crypt(crypt_rules_numbered(1));
    check_player(r);
    check_enemies(r);
    check_run(r);
    check_tools_and_objectives(r);
    check_perks(r->kits, KIT_COUNT);
    check_perks(r->upgrades, r->upgrade_count);
    check_perks(r->relics, r->relic_count);
    for (enum kit kit = 0; kit < KIT_COUNT; kit++)
        SAYS_AS("", tower_describe_feat, r, kit);
}

static void the_page_says_what_the_tables_hold(void **state)
{
    (void)state;
    check_page(tower_rules_numbered(TOWER_LATEST_RULES));
    assert_string_equal(missing, "");
}

static void the_page_has_no_other_number(void **state)
{
    /* These are the shape of the code, which the scene tests and the audit hold still. */
    static const char *const fixed[] = {
        "You regain 1 HP.",
        "1 It claws you for 1 HP. At 0 HP",
        "pay it for 1 HP",
        "and claws for 1 HP",
        "it is left 2 away",
        "as under rules 1.",
        "Floors 1 and 2, and all",
        "a 5 by 5 start room, with a 3 by 3",
        "From floor 2.",
        "From floor 3.",
        "on rung 0.",
    };

    (void)state;
    check_page(tower_rules_numbered(TOWER_LATEST_RULES));
    for (size_t i = 0; i < COUNT_OF(fixed); i++)
        says("%s", fixed[i]);
    for (size_t i = 0; unchecked[i] != '\0'; i++) {
        if (isdigit((unsigned char)unchecked[i]))
            fail_msg("nothing checks: %.60s", page + i);
    }
}

/* A trait that a new player lacks is a relic's or a kit's to tell of, and a switch has no size. */
static bool goes_without_saying(const struct tower_number *number)
{
    /* A bomb is never hurt and never rests, and eggs never hurt. */
    if (number->least == number->most || strcmp(number->name, "bomb.hp") == 0 ||
        strcmp(number->name, "bomb.rest") == 0 || strcmp(number->name, "brood.damage") == 0)
        return true;
    return (strncmp(number->name, "player.", 7) == 0 && *number->value == 0) ||
           strstr(number->name, ".full_slam_pushes") != NULL ||
           strstr(number->name, ".step_keeps_charge") != NULL ||
           strcmp(number->name, "duelist.full_slam_reach") == 0 ||
           strcmp(number->name, "last-ember.lives") == 0;
}

static void changing_any_number_of_the_tower_makes_the_page_wrong(void **state)
{
    struct tower_rules rules = *tower_rules_numbered(TOWER_LATEST_RULES);
    struct tower_number number;

    (void)state;
    for (uint32_t index = 0; tower_number_at(&rules, index, &number); index++) {
        const int16_t value = *number.value;

        if (goes_without_saying(&number))
            continue;
        *number.value = (int16_t)(value < number.most ? value + 1 : value - 1);
        check_page(&rules);
        if (missing[0] == '\0')
            fail_msg("the page does not give %s", number.name);
        *number.value = value;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_page_says_what_the_tables_hold),
        cmocka_unit_test(the_page_has_no_other_number),
        cmocka_unit_test(changing_any_number_of_the_tower_makes_the_page_wrong),
    };

    return cmocka_run_group_tests(tests, read_page, NULL);
}
