#include "engine/action.h"

#include "engine/name.h"

static const char *const names[ACTION_COUNT] = {
    [ACTION_UP] = "up",
    [ACTION_DOWN] = "down",
    [ACTION_LEFT] = "left",
    [ACTION_RIGHT] = "right",
    [ACTION_DASH_UP] = "dash-up",
    [ACTION_DASH_DOWN] = "dash-down",
    [ACTION_DASH_LEFT] = "dash-left",
    [ACTION_DASH_RIGHT] = "dash-right",
    [ACTION_CHARGE] = "charge",
    [ACTION_SLAM] = "slam",
    [ACTION_WAIT] = "wait",
    [ACTION_TAKE] = "take",
    [ACTION_USE_UP] = "use-up",
    [ACTION_USE_DOWN] = "use-down",
    [ACTION_USE_LEFT] = "use-left",
    [ACTION_USE_RIGHT] = "use-right",
};

const char *action_name(enum action action)
{
    return names[action];
}

bool action_from_name(const char *name, enum action *action)
{
    for (enum action each = 0; each < ACTION_COUNT; each++) {
        if (name_matches(name, names[each])) {
            *action = each;
            return true;
        }
    }
    return false;
}
