#include "present/tower/words.h"

#include "engine/array.h"
#include "present/tower/rows.h"

enum {
    FIRST_CAST_TIP = 16,
};

enum tip_key {
    TIP_KEY_NONE,
    TIP_KEY_DASH,
    TIP_KEY_CHARGE,
    TIP_KEY_SLAM,
    TIP_KEY_WAIT,
    TIP_KEY_TAKE,
    TIP_KEY_LOOK,
    TIP_KEY_TRAVEL,
    TIP_KEY_USE,
};

static int32_t nearest_enemy_distance(const struct tower *tower)
{
    int32_t least = GRID_TILES;

    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        const int32_t distance = point_distance(tower->player, tower->enemies[id].at);

        if (enemy_present(&tower->enemies[id]) && distance < least)
            least = distance;
    }
    return least;
}

static bool in_danger(const struct tower *tower)
{
    const struct tile_set danger = tower_danger(tower);

    return tile_set_has(&danger, tower->player);
}

static bool should_dash(const struct tower *tower)
{
    return tower->dash_wait == 0 && in_danger(tower);
}

static bool can_lunge(const struct tower *tower)
{
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        if (tile_set_has(&tower->vacant, point_step(tower->player, way)) &&
            tower_step_attacks(tower, way))
            return true;
    }
    return false;
}

static bool can_strike(const struct tower *tower)
{
    return nearest_enemy_distance(tower) == 1;
}

static bool should_slam(const struct tower *tower)
{
    return tower->charge > 0 && tower_fighting(tower);
}

static bool could_slam_harder(const struct tower *tower)
{
    return should_slam(tower) && tower_refusal(tower, ACTION_CHARGE) == REFUSAL_NONE;
}

static bool should_charge(const struct tower *tower)
{
    return tower_fighting(tower) && tower->charge == 0 && nearest_enemy_distance(tower) >= 4;
}

static bool should_wait(const struct tower *tower)
{
    return nearest_enemy_distance(tower) == 3 && !in_danger(tower);
}

static bool among_urns(const struct tower *tower)
{
    return tower_fighting(tower) && tower->urn_count > 0;
}

static bool on_an_item(const struct tower *tower)
{
    return tower_item_at(tower, tower->player) != NULL;
}

static bool at_the_start(const struct tower *tower)
{
    return tower->plan.role == ROOM_START && tower->plan.place.floor == 1;
}

static bool room_cleared(const struct tower *tower)
{
    return tower->rooms_cleared > 0 && !tower_fighting(tower);
}

static bool in_a_later_fight(const struct tower *tower)
{
    return tower->rooms_cleared > 0 && tower_fighting(tower);
}

static bool anyone_is(const struct tower *tower, enum intent intent)
{
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        if (tower->enemies[id].intent == intent)
            return true;
    }
    return false;
}

static bool can_use(const struct tower *tower)
{
    for (enum direction way = 0; way < DIRECTION_COUNT && tower->tool != TOOL_NONE; way++) {
        if (tower_refusal(tower, action_use(way)) == REFUSAL_NONE)
            return true;
    }
    return false;
}

static bool among_the_fallen(const struct tower *tower)
{
    return anyone_is(tower, INTENT_FALLEN);
}

static bool clock_is_running_out(const struct tower *tower)
{
    return tower_clock_strikes_in(tower) == 3 && !anyone_is(tower, INTENT_FLEEING);
}

static bool boss_can_be_staggered(const struct tower *tower)
{
    return tower_stagger_full(tower) > 0;
}

static bool has_objective(const struct tower *tower)
{
    return tower->objective.status == OBJECTIVE_OPEN;
}

static bool could_turn_a_mark(const struct tower *tower)
{
    return tower->tool != TOOL_URN && can_use(tower) && in_danger(tower);
}

/* In order of id. The ids that are missing belong to the tables below, or to the enemies' rows. */
static const struct tip {
    uint8_t id;
    enum tip_key key;                        /* named between `before` and `after` */
    bool (*fits)(const struct tower *tower); /* or NULL for always */
    const char *before, *after;
} tips[] = {
    {0, TIP_KEY_NONE, in_danger, "Marked tiles are hit after your next action", ""},
    {2, TIP_KEY_DASH, should_dash, "", " and a direction dashes out of trouble"},
    {3, TIP_KEY_SLAM, could_slam_harder, "", " slams all around you; charge twice for more"},
    {3, TIP_KEY_SLAM, should_slam, "", " slams all around you"},
    {4, TIP_KEY_NONE, can_lunge, "Step straight toward an enemy to lunge at it", ""},
    {5, TIP_KEY_NONE, can_strike, "Move into an enemy to hit it; such a kill readies the dash", ""},
    {9, TIP_KEY_CHARGE, should_charge, "", " charges a slam while they come to you"},
    {10, TIP_KEY_WAIT, should_wait, "Wait (", ") and let them step into your lunge"},
    {11, TIP_KEY_TAKE, on_an_item, "", " takes what you stand on, a door too"},
    {12, TIP_KEY_NONE, at_the_start, "Stand on a relic to read it. You may take one", ""},
    {13, TIP_KEY_TRAVEL, room_cleared, "Open the chest first; ", " walks to a door"},
    {14, TIP_KEY_LOOK, in_a_later_fight, "", " looks at any enemy or tile"},
    {15, TIP_KEY_NONE, among_urns, "An urn that is hit bursts next turn, on friend and foe", ""},
    {28, TIP_KEY_NONE, among_the_fallen, "Hit the fallen again from beside them, or they rise", ""},
    {29, TIP_KEY_NONE, clock_is_running_out, "The turn count is nearly out, and then Mites come",
     ""},
    {30, TIP_KEY_NONE, boss_can_be_staggered,
     "Slams and stuns fill the boss's meter; a full one stops it", ""},
    {48, TIP_KEY_NONE, could_turn_a_mark, "An enemy that your tool moves takes its mark along", ""},
};

static const struct tip objective_tips[OBJECTIVE_COUNT] = {
    [OBJECTIVE_LANTERN] = {40, TIP_KEY_NONE, has_objective,
                           "Stay within 2 tiles of the lantern, and keep blows off it", ""},
    [OBJECTIVE_SEALS] = {41, TIP_KEY_NONE, has_objective,
                         "Stand on every seal before the last enemy is gone", ""},
    [OBJECTIVE_COLLAPSE] = {42, TIP_KEY_NONE, has_objective,
                            "Head for the lever, and let the floor take your enemies", ""},
};

static const struct tip tool_tips[TOOL_COUNT] = {
    [TOOL_SPEAR] = {43, TIP_KEY_USE, can_use, "",
                    " and a direction throws the Spear; fetch it to throw again"},
    [TOOL_HOOK] = {44, TIP_KEY_USE, can_use, "",
                   " and a direction hooks an enemy to you, or you to a wall"},
    [TOOL_SHOVE] = {45, TIP_KEY_USE, can_use, "",
                    " and a direction shoves a neighbour into a wall, gap or friend"},
    [TOOL_SWAP] = {46, TIP_KEY_USE, can_use, "",
                   " and a direction swaps: it takes the blows meant for you"},
    [TOOL_URN] = {47, TIP_KEY_USE, can_use, "",
                  " and a direction sets down a lit urn, which spares your tile"},
};

static const struct tip stall_tips[STALL_COUNT] = {
    [STALL_FORGE] = {49, TIP_KEY_NONE, NULL, "The forge sells upgrades and another tool", ""},
    [STALL_BARGAIN] = {50, TIP_KEY_NONE, NULL, "A relic at the bargain costs maximum HP, for good",
                       ""},
};

static bool is_taught(uint64_t taught, uint8_t id)
{
    return (taught >> id & 1U) != 0;
}

/* The most pressing tip that an enemy in the room has to teach, or NULL. */
static const struct enemy_tip *find_enemy_tip(const struct tower *tower, uint64_t taught)
{
    const struct enemy_tip *best = NULL;

    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        for (uint32_t i = 0; i < ENEMY_TIPS_MAX; i++) {
            const struct enemy_tip *const tip = &enemy_row(tower->enemies[id].kind)->tips[i];

            if (tip->text != NULL && tip->intent == tower->enemies[id].intent &&
                !is_taught(taught, tip->id) && (best == NULL || tip->id < best->id))
                best = tip;
        }
    }
    return best;
}

static bool is_due(const struct tip *tip, const struct tower *tower, uint64_t taught)
{
    return !is_taught(taught, tip->id) && tip->before != NULL &&
           (tip->fits == NULL || tip->fits(tower));
}

/* The one with the lowest id, or NULL. */
static const struct tip *find_tip(const struct tower *tower, uint64_t taught)
{
    const struct tip *const own[] = {&objective_tips[tower->plan.objective],
                                     &tool_tips[tower->tool], &stall_tips[tower->plan.stall]};
    const struct tip *found = NULL;

    for (size_t i = 0; i < COUNT_OF(own) && found == NULL; i++)
        found = is_due(own[i], tower, taught) ? own[i] : NULL;
    for (size_t i = 0; i < COUNT_OF(tips) && (found == NULL || tips[i].id < found->id); i++) {
        if (is_due(&tips[i], tower, taught))
            return &tips[i];
    }
    return found;
}

/* A run may meet a cast's enemy only briefly, so its tip waits only for that about marks. */
static bool comes_first(const struct enemy_tip *special, const struct tip *general)
{
    return special->id < general->id || (special->id >= FIRST_CAST_TIP && general->id > 0);
}

bool tower_add_tip(struct text *text, const struct tower *tower, const struct tower_keys *keys,
                   uint64_t *taught)
{
    const char *const names[] = {"",         keys->dash, keys->charge, keys->slam, keys->wait,
                                 keys->take, keys->look, keys->travel, keys->use};
    const struct tip *const general = find_tip(tower, *taught);
    const struct enemy_tip *const special = find_enemy_tip(tower, *taught);

    if (tower->status != STATUS_PLAYING || (general == NULL && special == NULL))
        return false;
    if (general == NULL || (special != NULL && comes_first(special, general))) {
        text_add(text, "%s", special->text);
        *taught |= UINT64_C(1) << special->id;
    } else {
        text_add(text, "%s%s%s", general->before, names[general->key], general->after);
        *taught |= UINT64_C(1) << general->id;
    }
    return true;
}
