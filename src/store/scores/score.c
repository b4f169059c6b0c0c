#include "store/scores/score.h"

#include <config.h>
#include <inttypes.h>
#include <string.h>

#include "engine/array.h"
#include "engine/name.h"
#include "present/crypt/rows.h"
#include "present/tower/words.h"
#include "store/recording/field.h"
#include "store/recording/recording_internal.h"
#include "store/scores/scoring.h"

#define AT(member) FIELD_AT(struct score, member)

/* The last is required and has a fixed width, so a line that was cut anywhere is refused. */
const struct record_field score_fields[] = {
    {"points", FIELD_UINT64, AT(points), true},
    {"maxlvl", FIELD_UINT32, AT(floor), true},
    {"hp", FIELD_UINT32, AT(hp), false},
    {"maxhp", FIELD_UINT32, AT(max_hp), false},
    {"gold", FIELD_UINT32, AT(gold), true},
    {"turns", FIELD_UINT32, AT(turns), true},
    {"name", FIELD_TEXT, AT(header.player), false},
    {"death", FIELD_TEXT, AT(death), false},
    {"starttime", FIELD_TIME, AT(header.started), false},
    {"endtime", FIELD_TIME, AT(ended), false},
    {"realtime", FIELD_OPTIONAL, AT(realtime), false},
    {"player_id", FIELD_HEX64, AT(header.player_id), false},
    {"run", FIELD_UINT32, AT(header.number), false},
    {"nonce", FIELD_NONCE, AT(header.nonce), false},
    {"recording", FIELD_TEXT, AT(recording), false},
    {"result", FIELD_RESULT, AT(result), false},
    {"origin", FIELD_ORIGIN, AT(header.origin), false},
    {"assisted", FIELD_BOOL, AT(assisted), false},
    {"passed", FIELD_UINT32, AT(passed), false},
    {"hp_lost", FIELD_OPTIONAL, AT(hp_lost), false},
    {"fight_turns", FIELD_OPTIONAL, AT(fight_turns), false},
    {"par", FIELD_UINT32, AT(par), false},
    {"par_turns", FIELD_UINT32, AT(par_turns), false},
    {"in_par", FIELD_UINT32, AT(feats[FEAT_IN_PAR]), false},
    {"unhurt", FIELD_UINT32, AT(feats[FEAT_UNHURT]), false},
    {"no_strike", FIELD_UINT32, AT(feats[FEAT_NO_STRIKE]), false},
    {"all_gold", FIELD_UINT32, AT(feats[FEAT_ALL_GOLD]), false},
    {"kit", FIELD_UINT8, AT(header.setup.kit), false},
    {"rung", FIELD_UINT8, AT(header.setup.rung), false},
    {"mode", FIELD_MODE, AT(header.setup.mode), true},
    {"rules", FIELD_UINT32, AT(header.setup.rules), false},
    {"seed", FIELD_SEED, AT(header.setup.seed), true},
};

const size_t score_field_count = COUNT_OF(score_fields);

static const struct scoring *const scorings[MODE_COUNT] = {
    [MODE_CRYPT] = &crypt_scoring,
    [MODE_TOWER] = &tower_scoring,
};

static void add_death(struct text death, enum result result, enum subject killer)
{
    if (result != RESULT_DEAD) {
        text_add(&death, "%s", result == RESULT_DAILY ? "passed the daily" : result_name(result));
    } else if (wraith_row(killer) != NULL) {
        text_add(&death, "killed by a %s", wraith_row(killer)->name);
    } else {
        text_add(&death, "killed by ");
        tower_add_a_subject(&death, killer);
    }
}

struct score score_of(const struct recording *recording, const char *run_name)
{
    const struct recording_internal *internal = recording->internal;
    bool has_result = recording->result != RESULT_NONE;
    const struct game *game = has_result ? &internal->scored_game : &recording->game;
    const struct scoring *scoring = scorings[game->setup.mode];
    const struct timing timing =
        internal->scored_timing.time != 0 ? internal->scored_timing : recording->timing;
    struct standing standing = game_standing(game);
    struct score score = {
        .header = recording->header,
        .ended = timing.time,
        .realtime = internal->timed ? timing.realtime : UNRECORDED,
        .hp_lost = has_result ? internal->scored_hp_lost : recording->hp_lost,
        .result = has_result ? internal->first_result : RESULT_RETIRED,
        .assisted = has_result ? internal->scored_assisted : recording->assisted,
        .floor = standing.floor,
        .passed = standing.passed,
        .turns = standing.turn,
        .fight_turns = UNRECORDED,
        .hp = standing.hp,
        .max_hp = standing.max_hp,
        .gold = standing.gold,
    };
    struct text name = text_in(score.recording, sizeof score.recording);

    text_add(&name, "%s", run_name);
    add_death(text_in(score.death, sizeof score.death), score.result, standing.killer);
    scoring->add_details(&score, game);
    score.points = scoring->points(&score);
    return score;
}

bool score_is_ranked(const struct score *score)
{
    return score->header.origin != ORIGIN_PRACTICE && score->turns > 0;
}

uint64_t score_tiebreak(const struct score *score)
{
    return score->header.nonce != 0 ? score->header.nonce : score->header.number;
}

bool score_is_same_run(const struct score *a, const struct score *b)
{
    return a->header.player_id == b->header.player_id && a->header.started == b->header.started &&
           a->header.setup.seed == b->header.setup.seed && score_tiebreak(a) == score_tiebreak(b);
}

void score_add_pace(struct text *text, const struct score *score)
{
    const uint64_t tenths =
        score->turns * UINT64_C(10) / (score->realtime > 0 ? score->realtime : 1);

    if (score->realtime == UNRECORDED)
        text_add(text, "-");
    else if (tenths < 100)
        text_add(text, "%" PRIu64 ".%" PRIu64 "/s", tenths / 10, tenths % 10);
    else
        text_add(text, "%" PRIu64 "/s", tenths / 10);
}

void score_format(const struct score *score, struct text *line)
{
    text_add(line, "version=" PACKAGE_VERSION);
    for (size_t at = 0; at < COUNT_OF(score_fields); at++) {
        if (!field_is_recorded(&score_fields[at], score))
            continue;
        text_add(line, "\t%s=", score_fields[at].name);
        field_format(&score_fields[at], score, line);
    }
}

/* Looks from `expected` on, since lines nearly always keep the table's order. */
static size_t find_field(const char *name, size_t expected)
{
    for (size_t tried = 0; tried < COUNT_OF(score_fields); tried++) {
        size_t at = (expected + tried) % COUNT_OF(score_fields);

        if (name_matches(name, score_fields[at].name))
            return at;
    }
    return COUNT_OF(score_fields);
}

/* Cheaper than line_trim, which matters for a million lines. */
static char *without_blanks(char *text)
{
    char *end = text + strlen(text);

    while (end > text && end[-1] == ' ')
        *--end = '\0';
    while (*text == ' ')
        text++;
    return text;
}

bool score_parse(char *line, struct score *score)
{
    bool seen[COUNT_OF(score_fields)] = {false};
    size_t expected = 0;
    char *rest = NULL;

    *score = (struct score){.header.setup.rules = 1,
                            .result = RESULT_DEAD,
                            .realtime = UNRECORDED,
                            .hp_lost = UNRECORDED,
                            .fight_turns = UNRECORDED};
    for (char *name = strtok_r(line, "\t", &rest); name != NULL;
         name = strtok_r(NULL, "\t", &rest)) {
        char *equals = strchr(name, '=');

        if (equals == NULL)
            return false;
        *equals = '\0';

        /* A later version may add fields. */
        size_t at = find_field(without_blanks(name), expected);
        if (at == COUNT_OF(score_fields))
            continue;
        if (seen[at] || !field_parse(&score_fields[at], without_blanks(equals + 1), score))
            return false;
        seen[at] = true;
        expected = at + 1;
    }
    for (size_t at = 0; at < COUNT_OF(score_fields); at++)
        if (score_fields[at].required && !seen[at])
            return false;
    score->points = scorings[score->header.setup.mode]->points(score);
    return strchr(score->recording, '/') == NULL;
}

void score_earn(struct profile *profile, const struct score *score)
{
    if (score->header.origin != ORIGIN_PRACTICE)
        scorings[score->header.setup.mode]->earn(profile, score);
}

void recording_earn(struct profile *profile, const struct recording *recording)
{
    const struct scoring *scoring = scorings[recording->header.setup.mode];
    const struct standing standing = game_standing(&recording->game);
    struct score score = score_of(recording, "");

    score_earn(profile, &score);

    /* A daily can be played on after it is scored. */
    score.floor = standing.floor;
    score.passed = standing.passed;
    score.assisted = recording->assisted;
    score_earn(profile, &score);
    scoring->earn_from_game(profile, recording);
}
