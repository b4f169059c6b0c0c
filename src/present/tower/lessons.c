#include "present/tower/lessons.h"

#include "engine/array.h"
#include "engine/tower/marks.h"

enum key_role {
    KEY_ROLE_NONE,
    KEY_ROLE_DASH,
    KEY_ROLE_CHARGE,
    KEY_ROLE_SLAM,
    KEY_ROLE_WAIT,
    KEY_ROLE_TAKE,
    KEY_ROLE_LOOK,
    KEY_ROLE_TRAVEL,
};

static bool any_enemy(const struct tower *tower, enum enemy_kind kind, enum intent intent)
{
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        if (tower->enemies[id].kind == kind && tower->enemies[id].intent == intent)
            return true;
    }
    return false;
}

/* The distance to the nearest enemy. */
static int32_t breathing_room(const struct tower *tower)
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
    return breathing_room(tower) == 1;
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
    return tower_fighting(tower) && tower->charge == 0 && breathing_room(tower) >= 4;
}

static bool should_wait(const struct tower *tower)
{
    return breathing_room(tower) == 3 && !in_danger(tower);
}

static bool bull_marks(const struct tower *tower)
{
    return any_enemy(tower, ENEMY_BULL, INTENT_MARKING);
}

static bool bull_stunned(const struct tower *tower)
{
    return any_enemy(tower, ENEMY_BULL, INTENT_STUNNED);
}

static bool sniper_marks(const struct tower *tower)
{
    return any_enemy(tower, ENEMY_SNIPER, INTENT_MARKING);
}

static bool warden_rests(const struct tower *tower)
{
    return any_enemy(tower, ENEMY_WARDEN, INTENT_RESTING);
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

static bool facing_new_foes(const struct tower *tower)
{
    return tower->rooms_cleared > 0 && tower_fighting(tower);
}

/* The most pressing first. Profiles keep a bit for each, so `bit` never changes. */
static const struct lesson {
    uint8_t bit;
    enum key_role key; /* named between `before` and `after` */
    bool (*fits)(const struct tower *tower);
    const char *before, *after;
} lessons[] = {
    {0, KEY_ROLE_NONE, in_danger, "Marked tiles are hit after your next action", ""},
    {1, KEY_ROLE_NONE, bull_marks, "Step out of the lane: a wall will stun the Bull", ""},
    {2, KEY_ROLE_DASH, should_dash, "", " and a direction dashes out of trouble"},
    {3, KEY_ROLE_SLAM, could_slam_harder, "", " slams all around you; charge twice for more"},
    {3, KEY_ROLE_SLAM, should_slam, "", " slams all around you"},
    {4, KEY_ROLE_NONE, can_lunge, "Step straight toward an enemy to lunge at it", ""},
    {5, KEY_ROLE_NONE, can_strike, "Move into an enemy to hit it; such a kill readies the dash",
     ""},
    {6, KEY_ROLE_NONE, bull_stunned, "Light attacks hurt a stunned enemy more", ""},
    {7, KEY_ROLE_NONE, sniper_marks, "Lasers burn enemies too: lure them onto the line", ""},
    {8, KEY_ROLE_NONE, warden_rests, "The Warden rests: charge now, and slam as it comes", ""},
    {9, KEY_ROLE_CHARGE, should_charge, "", " charges a slam while they come to you"},
    {10, KEY_ROLE_WAIT, should_wait, "Wait (", ") and let them step into your lunge"},
    {11, KEY_ROLE_TAKE, on_an_item, "", " takes what you stand on, a door too"},
    {12, KEY_ROLE_NONE, at_the_start, "Stand on a relic to read it. You may take one", ""},
    {13, KEY_ROLE_TRAVEL, room_cleared, "Open the chest first; ", " walks to a door"},
    {14, KEY_ROLE_LOOK, facing_new_foes, "", " looks at any enemy or tile"},
    {15, KEY_ROLE_NONE, among_urns, "An urn that is hit bursts next turn, on friend and foe", ""},
};

bool tower_add_lesson(struct text *text, const struct tower *tower, const struct tower_keys *keys,
                      uint32_t *taught)
{
    const char *const names[] = {"",         keys->dash, keys->charge, keys->slam,
                                 keys->wait, keys->take, keys->look,   keys->travel};

    for (size_t i = 0; i < COUNT_OF(lessons) && tower->status == STATUS_PLAYING; i++) {
        const struct lesson *const lesson = &lessons[i];

        if ((*taught >> lesson->bit & 1U) == 0 && lesson->fits(tower)) {
            text_add(text, "%s%s%s", lesson->before, names[lesson->key], lesson->after);
            *taught |= UINT32_C(1) << lesson->bit;
            return true;
        }
    }
    return false;
}
