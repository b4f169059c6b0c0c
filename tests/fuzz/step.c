/*
 * The step. Five bytes choose the game: three of seed, the mode, and the kit and rung. Each later
 * byte is an action, a change of extra hearts, or some turns of a bot, which reaches deep rooms.
 */
#include "fuzz/target.h"

#include "bots/bot.h"
#include "engine/game.h"
#include "present/presenter.h"

enum {
    SETUP_BYTES = 5,
    FIRST_HEARTS_BYTE = 0xD0,
    FIRST_BOT_BYTE = 0xE0,
    SCRATCH_SLOTS = 512,
    WORDS_BYTES = 1024,
};

static bool has_a_legal_action(const struct game *game)
{
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        if (game_try(game, action).refusal == REFUSAL_NONE)
            return true;
    }
    return false;
}

static void check_standing(const struct game *game)
{
    const struct standing standing = game_standing(game);

    require(standing.status != STATUS_LEAVING);
    require(standing.hp <= standing.max_hp);
    require((standing.hp == 0) == (standing.status == STATUS_DEAD));
    require(has_a_legal_action(game) == (standing.status == STATUS_PLAYING));
}

static void check_events(const struct game *game, const struct events *events)
{
    require(events->count < EVENTS_MAX);
    for (uint32_t i = 0; i < events->count; i++) {
        struct text words = TEXT_OF_SIZE(WORDS_BYTES);

        if (game_presenter(game)->event(&words, game, &events->list[i]) != NEWS_NONE)
            require(words.length > 0 && !words.cut && is_harmless(words.bytes));
    }
}

/* The twin takes the short cuts that searches and recordings take: no events, and no proof. */
static void play(struct game *game, enum action action, struct scratch *scratch)
{
    const uint64_t before = game_hash(game);
    struct game twin = *game;
    struct events events;

    events.count = 0;

    const enum refusal refusal = game_play(game, action, scratch, &events);

    require(game_step(&twin, action, NULL) == refusal);
    if (game_standing(&twin).status == STATUS_LEAVING)
        game_redeal(&twin, game_standing(game).deal, NULL);
    require(game_hash(&twin) == game_hash(game));
    if (refusal != REFUSAL_NONE)
        require(game_hash(game) == before && events.count == 0);
    check_events(game, &events);
}

static void obey(struct game *game, uint8_t byte, struct bot *bot, struct scratch *scratch)
{
    if (byte < FIRST_HEARTS_BYTE) {
        play(game, (enum action)(byte % ACTION_COUNT), scratch);
    } else if (byte < FIRST_BOT_BYTE) {
        game_set_extra_hearts(game, (uint8_t)(byte % (EXTRA_HEARTS_MAX + 1)));
    } else {
        for (; byte >= FIRST_BOT_BYTE && game_standing(game).status == STATUS_PLAYING; byte--)
            play(game, bot_choose(bot, game), scratch);
    }
}

static struct setup setup_of(const uint8_t *bytes)
{
    const enum mode mode = (enum mode)(bytes[3] % MODE_COUNT);

    return (struct setup){
        .mode = mode,
        .rules = mode_latest_rules(mode),
        .seed = (uint32_t)bytes[0] << 16 | (uint32_t)bytes[1] << 8 | bytes[2],
        .kit = bytes[4] >> 4 & 7,
        .rung = bytes[4] & 7,
    };
}

void fuzz_step(const uint8_t *bytes, size_t length)
{
    if (length < SETUP_BYTES)
        return;

    const struct setup setup = setup_of(bytes);
    struct scratch *const scratch = scratch_new(SCRATCH_SLOTS);
    struct bot bot = bot_new(SKILL_NOVICE, setup.seed);
    struct game game;
    bool playing = game_start(&game, &setup, scratch);

    for (size_t i = SETUP_BYTES; playing && i < length; i++) {
        obey(&game, bytes[i], &bot, scratch);
        check_standing(&game);
        playing = game_standing(&game).status == STATUS_PLAYING;
    }
    scratch_free(scratch);
}
