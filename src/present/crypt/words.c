#include "present/crypt/words.h"

#include <inttypes.h>

enum news crypt_words_event(struct text *text, const struct game *game, const struct event *event)
{
    (void)game;
    switch (event->kind) {
    case EVENT_STRIKE:
        text_add(text, "You strike from the shadows");
        return NEWS_MAIN;
    case EVENT_GOLD:
        text_add(text, "+%" PRIu32 " gold", event->amount);
        return NEWS_MAIN;
    case EVENT_POTION:
        if (event->amount == 0)
            text_add(text, "Potion used up: health was already full");
        else
            text_add(text, "Potion restored %" PRIu32 " HP", event->amount);
        return NEWS_MAIN;
    case EVENT_PLAYER_HURT:
        text_add(text, "A wraith claws you");
        return NEWS_MAIN;
    case EVENT_GATE:
        text_add(text, "You found the exit — new floor!");
        return NEWS_MAIN;
    case EVENT_FLOOR_ENTERED:
        if (event->amount > 1)
            text_add(text, "Floor %" PRIu32 ": the pattern changed", event->amount);
        return event->amount > 1 ? NEWS_MAIN : NEWS_NONE;
    default:
        return NEWS_NONE;
    }
}

void crypt_words_refusal(struct text *text, const struct game *game, enum refusal refusal)
{
    (void)game;
    if (refusal == REFUSAL_WALL)
        text_add(text, "A wall is in the way");
    else if (refusal == REFUSAL_NOT_PLAYING)
        text_add(text, "The run has ended");
    else
        text_add(text, "The crypt has only up, down, left and right");
}

void crypt_words_wraith(struct text *text, const struct crypt_rules *rules)
{
    text_add(text,
             "One strike defeats it. Beside you, it claws for 1 HP. Within %u tiles it chases, "
             "along the longer axis first, and across on a tie.",
             rules->chase_distance);
}

static void say_wraith(struct text *text, const struct crypt *crypt, struct point at)
{
    const int32_t distance = point_distance(at, crypt->player);

    text_add(text, "A %s wraith, %" PRId32 " away. ",
             crypt_within_chase(crypt, at) ? "chasing" : "calm", distance);
    crypt_words_wraith(text, crypt->rules);
}

static void say_ground(struct text *text, const struct crypt *crypt, struct point at)
{
    const enum crypt_item_kind item = crypt_item_at(crypt, at);

    if (point_equal(at, crypt->gate))
        text_add(text, "The golden gate to floor %" PRIu32 ". No wraith acts as you enter it.",
                 crypt->floor + 1);
    else if (item == CRYPT_ITEM_GOLD)
        text_add(text, "%u gold.", crypt->rules->gold_per_pile);
    else if (item == CRYPT_ITEM_POTION)
        text_add(text, "A potion. It restores 1 HP, and is used up even at full health.");
    else
        text_add(text, "%s", tile_set_has(&crypt->open, at) ? "Floor." : "Wall.");
}

void crypt_words_tile(struct text *text, const struct game *game, struct point at)
{
    const struct crypt *const crypt = &game->crypt;

    if (point_equal(at, crypt->player)) {
        text_add(text, "You, with %u of %u HP.", crypt->hp, crypt->max_hp);
    } else if (!crypt_wraith_at(crypt, at)) {
        say_ground(text, crypt, at);
    } else {
        say_wraith(text, crypt, at);
        if (point_equal(at, crypt->gate) || crypt_item_at(crypt, at) != CRYPT_ITEM_NONE) {
            text_add(text, " Under it: ");
            say_ground(text, crypt, at);
        }
    }
}
