#include "settings/command.h"

#include "engine/name.h"

const struct command_row command_table[COMMAND_COUNT] = {
    [COMMAND_UP] = {"up", "Move up", SCOPES_ALL, "w up k 8"},
    [COMMAND_DOWN] = {"down", "Move down", SCOPES_ALL, "s down j 2"},
    [COMMAND_LEFT] = {"left", "Move left", SCOPES_ALL, "a left h 4"},
    [COMMAND_RIGHT] = {"right", "Move right", SCOPES_ALL, "d right l 6"},
    [COMMAND_DASH_UP] = {"dash-up", "Dash up", SCOPE_TOWER, "shift-up"},
    [COMMAND_DASH_DOWN] = {"dash-down", "Dash down", SCOPE_TOWER, "shift-down"},
    [COMMAND_DASH_LEFT] = {"dash-left", "Dash left", SCOPE_TOWER, "shift-left"},
    [COMMAND_DASH_RIGHT] = {"dash-right", "Dash right", SCOPE_TOWER, "shift-right"},
    [COMMAND_CHARGE] = {"charge", "Charge a slam", SCOPE_TOWER, "e"},
    [COMMAND_SLAM] = {"slam", "Slam all around you", SCOPE_TOWER, "space"},
    [COMMAND_WAIT] = {"wait", "Wait a turn (in the crypt, for gold)", SCOPES_PLAYING, ". 5"},
    [COMMAND_TAKE] = {"take", "Take or buy", SCOPE_TOWER, "enter"},
    [COMMAND_USE_UP] = {"use-up", "Use the tool upward", SCOPE_TOWER, "none"},
    [COMMAND_USE_DOWN] = {"use-down", "Use the tool downward", SCOPE_TOWER, "none"},
    [COMMAND_USE_LEFT] = {"use-left", "Use the tool to the left", SCOPE_TOWER, "none"},
    [COMMAND_USE_RIGHT] = {"use-right", "Use the tool to the right", SCOPE_TOWER, "none"},

    [COMMAND_DASH] = {"dash", "Dash, then a direction", SCOPE_TOWER, "f"},
    [COMMAND_USE] = {"use", "Tool, then a direction", SCOPE_TOWER, "t"},
    [COMMAND_LOOK] = {"look", "Look around", SCOPES_PLAYING, "x tab"},
    [COMMAND_PREVIEW] = {"preview", "Preview an action", SCOPE_TOWER, "p"},
    [COMMAND_BUILD] = {"build", "Show this run", SCOPES_ON_BOARD, "b"},
    [COMMAND_TRAVEL] = {"travel", "Walk to the gate or a door", SCOPES_PLAYING, "g"},
    [COMMAND_FETCH] = {"fetch", "Walk to the nearest item", SCOPES_PLAYING, "o"},
    [COMMAND_HINT] = {"hint", "Hint (an assist)", SCOPES_PLAYING | SCOPE_CHALLENGE, "i"},
    [COMMAND_UNDO] = {"undo", "Undo (an assist)", SCOPES_PLAYING | SCOPE_ENDED | SCOPE_CHALLENGE,
                      "u"},

    [COMMAND_REROLL] = {"reroll", "New run", SCOPE_ENDED, "r"},
    [COMMAND_RETRY] = {"retry", "Try the same seed again", SCOPE_ENDED, "t"},
    [COMMAND_OTHER_MODE] = {"other-mode", "Enter the other mode", SCOPE_ENDED, "m"},
    [COMMAND_LEARN] = {"learn", "Open the lessons", SCOPE_ENDED, "i"},
    [COMMAND_WAY_OUT] = {"way-out", "See the way out", SCOPE_ENDED, "v"},
    [COMMAND_REVIEW] = {"review", "Review the run", SCOPE_ENDED | SCOPE_REPLAY, "c"},
    [COMMAND_SHARE] = {"share", "Copy a card to share", SCOPE_ENDED, "y"},

    [COMMAND_PAUSE] = {"pause", "Play or pause", SCOPE_REPLAY, "space"},
    [COMMAND_FASTER] = {"faster", "Faster", SCOPE_REPLAY, "+ equals"},
    [COMMAND_SLOWER] = {"slower", "Slower", SCOPE_REPLAY, "-"},
    [COMMAND_TAKE_OVER] = {"take-over", "Take over, as practice", SCOPE_REPLAY, "t"},
    [COMMAND_PLAY_SEED] = {"play-seed", "Play this seed yourself", SCOPE_REPLAY, "r"},
    [COMMAND_TRY] = {"try", "Try a mistake again", SCOPE_REPLAY, "enter"},
    [COMMAND_COMPARE] = {"compare", "Compare floors, or a mistake's lines",
                         SCOPE_ENDED | SCOPE_REPLAY, "tab"},

    [COMMAND_RESTART] = {"restart", "Start this board again", SCOPE_CHALLENGE, "r"},
    [COMMAND_ANSWER] = {"answer", "See the answer", SCOPE_CHALLENGE, "v"},
    [COMMAND_CONTINUE] = {"continue", "Go on, after the verdict", SCOPE_CHALLENGE, "enter"},

    [COMMAND_NEW_RUN] = {"new-run", "New run, asking first", SCOPES_PLAYING | SCOPE_ENDED, "n"},
    [COMMAND_HELP] = {"help", "Help and recent messages", SCOPES_ALL, "? f1"},
    [COMMAND_MENU] = {"menu", "Menu, or back", SCOPES_ALL, "esc"},
    [COMMAND_QUIT] = {"quit", "Save and quit, asking first", SCOPES_ALL, "q"},
    [COMMAND_QUIT_NOW] = {"quit-now", "Save and quit", SCOPES_ALL, "ctrl-c"},

    [COMMAND_CHOOSE] = {"choose", "Choose", SCOPE_PANEL, "enter"},
    [COMMAND_PAGE_UP] = {"page-up", "Page up", SCOPE_PANEL, "page-up"},
    [COMMAND_PAGE_DOWN] = {"page-down", "Page down", SCOPE_PANEL, "page-down"},
};

bool command_from_name(const char *name, enum command *command)
{
    for (enum command each = 0; each < COMMAND_COUNT; each++) {
        if (name_matches(name, command_table[each].name)) {
            *command = each;
            return true;
        }
    }
    return false;
}
