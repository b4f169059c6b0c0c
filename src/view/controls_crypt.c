#include "view/controls.h"

static const struct controls playing = {
    {{"{steps}{arrows} to move · {reroll} to reroll after death · reach the golden gate", NULL},
     {"{steps}{arrows} to move · reach the golden gate", NULL},
     {"{steps} move · {help} help", NULL}},
    {{COMMAND_NEW_RUN, "NEW RUN"}, {COMMAND_MENU, "Menu"}},
};

static const struct controls *in_play(const struct game *game)
{
    (void)game;
    return &playing;
}

const struct mode_controls crypt_controls = {.in_play = in_play};
