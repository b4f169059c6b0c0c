/* The laggard hunts on every second turn, and rests between. */
#include "engine/crypt/wraiths/wraiths.h"

bool laggard_is_resting(const struct wraith *wraith)
{
    return wraith->state != 0;
}

static void choose_beat(struct wraith *wraith, struct stream *stream)
{
    wraith->state = stream_chance(stream, 50);
}

static void act(struct crypt *crypt, struct wraith *wraith, const struct crypt_turn *turn)
{
    if (!laggard_is_resting(wraith))
        wraith_hunt(crypt, wraith, turn);
    wraith->state = !wraith->state;
}

/* Two turns close the gap by 3. The player must not step in from 2 away as it acts. */
static enum parity parity(const struct wraith *wraith, int32_t distance)
{
    return distance % 3 == (laggard_is_resting(wraith) ? 0 : 2) ? PARITY_ITS : PARITY_YOURS;
}

const struct wraith_class laggard = {
    .key = "laggard",
    .subject = SUBJECT_LAGGARD,
    .prepare = choose_beat,
    .act = act,
    .parity = parity,
};
