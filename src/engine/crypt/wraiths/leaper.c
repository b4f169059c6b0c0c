/* The leaper chases at two steps a turn until it is close. */
#include "engine/crypt/wraiths/wraiths.h"

static void act(struct crypt *crypt, struct wraith *wraith, const struct crypt_turn *turn)
{
    if (crypt_within_chase(crypt, wraith->at) &&
        point_distance(wraith->at, crypt->player) > LEAP_BEYOND)
        wraith_step_toward(crypt, wraith, crypt->player);
    wraith_hunt(crypt, wraith, turn);
}

/* A turn closes the gap by 3. The player must not be left 2 away. */
static enum parity parity(const struct wraith *wraith, int32_t distance)
{
    (void)wraith;
    return distance % 3 == 2 ? PARITY_ITS : PARITY_YOURS;
}

const struct wraith_class leaper = {
    .key = "leaper",
    .subject = SUBJECT_LEAPER,
    .leaps = true,
    .act = act,
    .parity = parity,
};
