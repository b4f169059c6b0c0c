/* Lines of advice. The profile remembers them, so that each is given once. */
#ifndef APP_PLAY_TIPS_H
#define APP_PLAY_TIPS_H

#include "app/session.h"

/* When another run becomes the current one. */
void tips_begin(struct session *session);

/* Gives the next tip, if this moment calls for it. */
void tips_give(struct session *session);

#endif
