#include "present/presenter.h"
#include "present/tower/rows.h"

static void describe_warden(struct text *text, const struct tower_rules *rules, bool elite)
{
    const struct enemy_rules *const numbers = &rules->enemies[ENEMY_WARDEN];
    const struct pattern_rules *const patterns = rules->patterns;

    (void)elite;
    text_add(text,
             "It has %d phases, each with two patterns. It takes %d step%s toward you, marks one, "
             "and strikes ",
             BOSS_PHASES, rules->warden_stride, words_plural((uint64_t)rules->warden_stride));
    add_warning_time(text, numbers);
    text_add(text, "; then the other; then it rests %d. ", numbers->rest);
    text_add(text, "Ring: a square %d tiles out each way, for %d. Rush: %d lanes, for %d. ",
             patterns[PATTERN_RING].size, patterns[PATTERN_RING].damage,
             patterns[PATTERN_RUSH].size, patterns[PATTERN_RUSH].damage);
    text_add(
        text,
        "Fan: %d bolts, for %d each. Cross: your row and column%s, through any cover, for %d. ",
        patterns[PATTERN_FAN].size, patterns[PATTERN_FAN].damage,
        patterns[PATTERN_CROSS].size > 1 ? " and its own" : "", patterns[PATTERN_CROSS].damage);
    text_add(text,
             "Phase 2 calls %d Wanderers; phase 3 marks both patterns at once. It cannot be pushed "
             "or stunned, nor its marks cancelled.",
             rules->warden_calls);
}

/* clang-format off */
const struct enemy_row boss_rows[ENEMY_KIND_COUNT] = {
    [ENEMY_WARDEN] = {
        .article = "the ", .name = "Warden", .idles = "hunts", .attacks = "strikes",
        .hits = " strikes you", .kills = "struck down", .describe = describe_warden,
        .introduction = "no stun or slam stops the Warden", .new_phase = "the pillars stir",
        .tips = {{8, INTENT_RESTING, "The Warden rests: charge now, and slam as it comes"}},
        .look = {
            .ascii = '&', .glyph = u'Ω', .style = STYLE_BLOCK, .glow = {26, 30, INK_OWN},
            .colour = {.standard     = {0xe06cff, 207, 13, 7, 1},
                       .colour_blind = {0xf0641e, 202,  9, 7, 1}},
            .sprite = {
                "g.gg.g g..g",
                "gggggg gggg",
                "o#oo#o oooo",
                "oooooo -ee-",
                "-*##*-",
                "------",
            },
        },
    },
};
/* clang-format on */

const struct pattern_row pattern_rows[PATTERN_COUNT] = {
    [PATTERN_RING] = {"ring of claws", MARK_CLAW, "spreads a ring of claws"},
    [PATTERN_RUSH] = {"wide rush", MARK_RUSH, "gathers for a wide rush"},
    [PATTERN_FAN] = {"fan of bolts", MARK_BOLT, "draws a fan of bolts"},
    [PATTERN_CROSS] = {"cross of lasers", MARK_LASER,
                       "traces a cross of lasers: leaving it takes two moves"},
};
