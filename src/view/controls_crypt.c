#include "view/controls.h"

static const struct controls playing = {
    {{"{steps}{arrows} to move · {reroll} to reroll after death · reach the golden gate", NULL},
     {"{steps}{arrows} to move · reach the golden gate", NULL},
     {"{steps} move · {help} help", NULL}},
    {{COMMAND_NEW_RUN, "NEW RUN"}, {COMMAND_MENU, "Menu"}},
};

static const struct controls with_wait = {
    {{"{steps}{arrows} to move · \"{wait}\" to wait, for {price} gold · reach the golden gate",
      NULL},
     {"{steps} to move · \"{wait}\" to wait, for {price} gold", NULL},
     {"{steps} move · \"{wait}\" wait ${price}", NULL}},
    {{COMMAND_NEW_RUN, "NEW RUN"}, {COMMAND_WAIT, "Wait"}, {COMMAND_MENU, "Menu"}},
};

static uint32_t wait_price(const struct game *game)
{
    return crypt_wait_price(&game->crypt);
}

static const struct controls *in_play(const struct game *game)
{
    return wait_price(game) > 0 ? &with_wait : &playing;
}

const struct mode_controls crypt_controls = {.in_play = in_play, .wait_price = wait_price};
