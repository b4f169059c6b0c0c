#include "engine/game.h"

#include "engine/name.h"
#include "engine/seed.h"

static const struct mode_class *const classes[MODE_COUNT] = {
    [MODE_CRYPT] = &crypt_class,
    [MODE_TOWER] = &tower_class,
};

const struct mode_class *mode_class_of(enum mode mode)
{
    return classes[mode];
}

const char *mode_name(enum mode mode)
{
    return classes[mode]->name;
}

bool mode_from_name(const char *name, enum mode *mode)
{
    for (enum mode each = 0; each < MODE_COUNT; each++) {
        if (name_matches(name, classes[each]->name)) {
            *mode = each;
            return true;
        }
    }
    return false;
}

uint32_t mode_latest_rules(enum mode mode)
{
    return classes[mode]->latest_rules;
}

bool game_begin(struct game *game, const struct setup *setup)
{
    if (setup->mode >= MODE_COUNT || setup->seed > SEED_MAX)
        return false;
    if (setup->rules < 1 || setup->rules > mode_latest_rules(setup->mode))
        return false;
    game->setup = *setup;
    return classes[setup->mode]->begin(game);
}

enum refusal game_step(struct game *game, enum action action, struct events *events)
{
    return classes[game->setup.mode]->step(game, action, events);
}

void game_deal(struct game *game, struct scratch *scratch, struct events *events)
{
    classes[game->setup.mode]->deal(game, scratch, events);
}

void game_redeal(struct game *game, struct deal deal, struct events *events)
{
    classes[game->setup.mode]->redeal(game, deal, events);
}

bool game_start(struct game *game, const struct setup *setup, struct scratch *scratch)
{
    if (!game_begin(game, setup))
        return false;
    game_deal(game, scratch, NULL);
    return true;
}

enum refusal game_play(struct game *game, enum action action, struct scratch *scratch,
                       struct events *events)
{
    const enum refusal refusal = game_step(game, action, events);

    game_deal(game, scratch, events);
    return refusal;
}

struct standing game_standing(const struct game *game)
{
    return classes[game->setup.mode]->standing(game);
}

struct outcome game_try(const struct game *game, enum action action)
{
    struct game copy = *game;
    struct events events;
    struct outcome outcome = {0};

    events.count = 0;
    outcome.refusal = game_step(&copy, action, &events);
    outcome.status = game_standing(&copy).status;
    outcome.damage = events_damage(&events);
    return outcome;
}

bool game_is_cornered(const struct game *game)
{
    bool can_act = false;

    /* A wait is tried first, as the likeliest to be safe. */
    for (uint32_t tried = 0; tried < ACTION_COUNT; tried++) {
        const struct outcome outcome = game_try(game, (ACTION_WAIT + tried) % ACTION_COUNT);

        if (outcome.refusal == REFUSAL_NONE && outcome.damage == 0)
            return false;
        can_act |= outcome.refusal == REFUSAL_NONE;
    }
    return can_act;
}

void game_set_extra_hearts(struct game *game, uint8_t hearts)
{
    classes[game->setup.mode]->set_extra_hearts(game, hearts);
}

uint64_t game_hash(const struct game *game)
{
    return classes[game->setup.mode]->hash(game);
}
