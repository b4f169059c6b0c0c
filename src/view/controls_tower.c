#include "view/controls.h"

static const struct controls fight_controls = {
    {{"{steps} move · {dash} dash · {charge} charge · {slam} slam · {wait} wait · {look} look · "
      "{help} help",
      NULL},
     {"{dash} dash · {charge} charge · {slam} slam · {wait} wait · {help} help", NULL},
     {"{dash} dash · {help} help", NULL}},
    {{COMMAND_NEW_RUN, "NEW RUN"},
     {COMMAND_DASH, "Dash"},
     {COMMAND_CHARGE, "Charge"},
     {COMMAND_SLAM, "Slam"},
     {COMMAND_WAIT, "Wait"},
     {COMMAND_LOOK, "Look"},
     {COMMAND_MENU, "Menu"},
     {COMMAND_PREVIEW, "Preview"}},
};

static const struct controls tool_fight_controls = {
    {{"{steps} move · {dash} dash · {use} tool · {charge} charge · {slam} slam · {wait} wait · "
      "{look} look · {help} help",
      NULL},
     {"{dash} dash · {use} tool · {charge} charge · {slam} slam · {wait} wait · {help} help", NULL},
     {"{dash} dash · {use} tool · {help} help", NULL}},
    {{COMMAND_NEW_RUN, "NEW RUN"},
     {COMMAND_DASH, "Dash"},
     {COMMAND_USE, "Tool"},
     {COMMAND_CHARGE, "Charge"},
     {COMMAND_SLAM, "Slam"},
     {COMMAND_WAIT, "Wait"},
     {COMMAND_LOOK, "Look"},
     {COMMAND_MENU, "Menu"},
     {COMMAND_PREVIEW, "Preview"}},
};

static const struct controls quiet_room_controls = {
    {{"{steps} move · {fetch} next item · {travel} door · {take} take · {build} build · {help} "
      "help",
      NULL},
     {"{fetch} next item · {travel} door · {take} take · {help} help", NULL},
     {"{fetch} item {travel} door {take} take", NULL}},
    {{COMMAND_NEW_RUN, "NEW RUN"},
     {COMMAND_TAKE, "Take"},
     {COMMAND_FETCH, "Item"},
     {COMMAND_TRAVEL, "Door"},
     {COMMAND_DASH, "Dash"},
     {COMMAND_LOOK, "Look"},
     {COMMAND_MENU, "Menu"},
     {COMMAND_BUILD, "Build"}},
};

static bool has_tool(const struct game *game)
{
    return game->tower.tool != TOOL_NONE;
}

static const struct controls *in_play(const struct game *game)
{
    if (!tower_fighting(&game->tower))
        return &quiet_room_controls;
    return has_tool(game) ? &tool_fight_controls : &fight_controls;
}

static bool is_at_foot(const struct game *game)
{
    return game_standing(game).floor == 1 && game->tower.plan.role == ROOM_START;
}

const struct mode_controls tower_controls = {
    .in_play = in_play,
    .has_tool = has_tool,
    .primer = "Move into or toward an enemy for a light attack. {dash}, then a direction: dash. "
              "{charge}: charge. {slam}: slam. \"{wait}\": wait. {look}: look. {preview}: preview "
              "an action.",
    .needs_primer = is_at_foot,
};
