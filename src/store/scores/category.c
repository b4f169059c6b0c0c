/* Which board a score belongs on. */
#include "store/scores/score.h"

enum category score_category(const struct score *score)
{
    enum origin origin = score->header.origin;

    if (origin == ORIGIN_PRACTICE)
        return CATEGORY_PRACTICE;
    if (score->assisted)
        return CATEGORY_ASSISTED;
    if (origin == ORIGIN_DAILY && score->ended < daily_deadline(day_of(score->header.started)))
        return CATEGORY_DAILY;
    return origin == ORIGIN_RANDOM ? CATEGORY_RANDOM : CATEGORY_CHOSEN;
}

const char *category_name(enum category category)
{
    static const char *const names[CATEGORY_COUNT] = {"random", "chosen", "daily", "assisted",
                                                      "practice"};

    return names[category];
}
