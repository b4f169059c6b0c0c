/* Hands keys, clicks, the wheel and pastes to the session. */
#ifndef FRONTEND_CURSES_CONTROLS_H
#define FRONTEND_CURSES_CONTROLS_H

#include "app/session.h"
#include "render/canvas.h"
#include "term/parser.h"

/* `canvas` is what the player saw. It decides what a click hits and how far a panel scrolls. */
void controls_apply(struct session *session, const struct canvas *canvas, const struct input *input,
                    int64_t now);

#endif
