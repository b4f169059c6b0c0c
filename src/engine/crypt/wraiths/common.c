/* The common wraith hunts the player, which is what a class does when it has no hooks. */
#include "engine/crypt/wraith.h"

const struct wraith_class common_wraith = {.key = "wraith", .subject = SUBJECT_WRAITH};
