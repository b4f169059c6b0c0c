/* The tiles that each attack covers. The forecast and the step both read them here. */
#include "engine/tower/marks.h"

#include "engine/tower/turn.h"

/* Room for all that one turn can land, so that a full list only ever lacks later flights. */
_Static_assert(MARKS_MAX >= TOWER_ENEMIES_MAX * VOLLEY_MAX + TOWER_BOLTS_MAX + TOWER_URNS_MAX + 16,
               "too few marks");

/* Who marks, how hard and how soon. */
struct marker {
    struct attacker by;
    int32_t damage;
    uint8_t turns;
};

static struct mark *add_mark(struct marks *marks, enum mark_kind kind, struct marker marker)
{
    struct mark *const mark = &marks->list[marks->count++];

    *mark = (struct mark){
        .kind = kind,
        .source = marker.by.subject,
        .id = marker.by.id,
        .damage = (uint8_t)marker.damage,
        .turns = marker.turns,
        .from = marker.by.at,
        .to = marker.by.at,
    };
    return mark;
}

/* Walls are never marked. */
static void cover(const struct tower *tower, struct mark *mark, struct point at)
{
    if (point_on_grid(at) && (tower_airy(tower, at) || tower_terrain_at(tower, at) != TERRAIN_WALL))
        tile_set_add(&mark->tiles, at);
}

static void cover_around(const struct tower *tower, struct mark *mark, int32_t reach)
{
    for (int32_t dy = -reach; dy <= reach; dy++) {
        for (int32_t dx = -reach; dx <= reach; dx++)
            cover(tower, mark, point_add(mark->from, point_at(dx, dy)));
    }
    tile_set_remove(&mark->tiles, mark->from);
}

static void mark_claws(const struct tower *tower, struct marks *marks, struct marker marker,
                       struct point target)
{
    struct mark *const mark = add_mark(marks, MARK_CLAW, marker);

    mark->to = target;
    mark->heading = point_between(marker.by.at, target);
    for (int32_t side = -1; side <= 1; side++)
        cover(tower, mark, point_along(target, point_sideways(mark->heading), side));
}

struct point marks_lane_end(const struct tower *tower, struct point from, struct point heading)
{
    while (tile_set_has(&tower->open, point_add(from, heading)))
        from = point_add(from, heading);
    return from;
}

static void mark_lane(const struct tower *tower, struct marks *marks, struct marker marker,
                      struct point from, struct point heading)
{
    struct mark *const mark = add_mark(marks, MARK_RUSH, marker);

    mark->from = from;
    mark->to = marks_lane_end(tower, from, heading);
    mark->heading = heading;
    for (struct point at = from; !point_equal(at, mark->to);) {
        at = point_add(at, heading);
        tile_set_add(&mark->tiles, at);
    }
    if (!tile_set_has(&tower->gaps, point_add(mark->to, heading)))
        cover(tower, mark, point_add(mark->to, heading));
}

static void mark_rush(const struct tower *tower, struct marks *marks, struct marker marker,
                      struct point target, int32_t width)
{
    const struct point heading = axes_toward(marker.by.at, target).major;

    for (int32_t side = -width / 2; side <= width / 2; side++) {
        const struct point from = point_along(marker.by.at, point_sideways(heading), side);

        if (point_inside_border(from))
            mark_lane(tower, marks, marker, from, heading);
    }
}

static void mark_laser(const struct tower *tower, struct marks *marks, struct marker marker,
                       struct point target)
{
    const struct ray ray = ray_through(marker.by.at, target);
    struct mark *const mark = add_mark(marks, MARK_LASER, marker);

    mark->heading = ray_at((struct ray){.slope = ray.slope}, 1);
    for (int32_t tiles = 1;; tiles++) {
        const struct point at = ray_at(ray, tiles);

        cover(tower, mark, at);
        if (!tower_airy(tower, at))
            break;
        mark->to = at;
    }
}

/* A whole row or column, whatever stands in it, less the tiles that are `spared`. */
static void mark_line(const struct tower *tower, struct marks *marks, struct marker marker,
                      struct point from, struct point to, struct tile_set *spared)
{
    struct mark *const mark = add_mark(marks, MARK_LASER, marker);

    mark->from = from;
    mark->to = to;
    mark->heading = point_signs(point_between(from, to));
    for (struct point at = from; !point_equal(at, to); at = point_add(at, mark->heading)) {
        if (!tile_set_has(spared, at))
            cover(tower, mark, at);
        tile_set_add(spared, at);
    }
}

/* Through the target, and then through the attacker. Where lines meet, they hurt once. */
static void mark_crosses(const struct tower *tower, struct marks *marks, struct marker marker,
                         struct point target, int32_t crosses)
{
    const struct bounds room = tower->bounds;
    struct tile_set spared = {0};

    tile_set_add(&spared, marker.by.at);
    for (int32_t i = 0; i < crosses; i++) {
        const struct point centre = i == 0 ? target : marker.by.at;

        mark_line(tower, marks, marker, point_at(room.least.x, centre.y),
                  point_at(room.most.x, centre.y), &spared);
        mark_line(tower, marks, marker, point_at(centre.x, room.least.y),
                  point_at(centre.x, room.most.y), &spared);
    }
}

static void mark_patterns(const struct tower *tower, struct marks *marks, struct marker marker,
                          struct point target)
{
    const uint32_t patterns = tower_warden_patterns(tower);

    for (enum pattern pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        const struct pattern_rules *const row = &tower_rules_of(tower)->patterns[pattern];

        if ((patterns >> pattern & 1U) == 0)
            continue;
        marker.damage = row->damage;
        if (pattern == PATTERN_RING)
            cover_around(tower, add_mark(marks, MARK_CLAW, marker), row->size);
        else if (pattern == PATTERN_RUSH)
            mark_rush(tower, marks, marker, target, row->size);
        else if (pattern == PATTERN_CROSS)
            mark_crosses(tower, marks, marker, target, row->size);
    }
}

static void mark_attack(const struct tower *tower, struct marks *marks, uint8_t id)
{
    const struct enemy *const enemy = &tower->enemies[id];
    const struct marker marker = {
        .by = {enemy_subject(enemy), id, enemy->at},
        .damage = tower_rules_of(tower)->enemies[enemy->kind].damage,
        .turns = enemy->timer,
    };

    if (enemy->kind == ENEMY_WANDERER)
        mark_claws(tower, marks, marker, enemy->target);
    else if (enemy->kind == ENEMY_BULL)
        mark_rush(tower, marks, marker, enemy->target, 1);
    else if (enemy->kind == ENEMY_SNIPER && enemy->elite)
        mark_crosses(tower, marks, marker, enemy->target, 1);
    else if (enemy->kind == ENEMY_SNIPER)
        mark_laser(tower, marks, marker, enemy->target);
    else if (enemy->kind == ENEMY_WARDEN)
        mark_patterns(tower, marks, marker, enemy->target);
}

static void mark_urn(const struct tower *tower, struct marks *marks, struct point at)
{
    const struct marker marker = {{SUBJECT_URN, 0, at}, tower_rules_of(tower)->urn_damage, 1};

    cover_around(tower, add_mark(marks, MARK_BURST, marker), 1);
}

static void mark_spikes(const struct tower *tower, struct marks *marks, uint32_t room_turn)
{
    const struct tower_rules *const rules = tower_rules_of(tower);
    const struct marker marker = {{.subject = SUBJECT_SPIKES}, rules->spike_damage, 1};

    if (tower->has_spikes && room_turn % (uint16_t)rules->spike_period == 0)
        add_mark(marks, MARK_SPIKES, marker)->tiles = tower->spikes;
}

void marks_due(const struct turn *turn, struct marks *marks)
{
    const struct tower *const tower = turn->tower;

    marks->count = 0;
    for (uint8_t id = 0; turn->attacked >> id != 0; id++) {
        if ((turn->attacked >> id & 1U) != 0)
            mark_attack(tower, marks, id);
    }
    for (uint32_t i = 0; i < tower->urn_count; i++) {
        if (tower->urns[i].lit && (turn->urns_lit >> i & 1U) == 0)
            mark_urn(tower, marks, tower->urns[i].at);
    }
    mark_spikes(tower, marks, tower->room_turn);
}

/* The bolt's flight that begins in `turns`, or the one after it. */
static void mark_flight(const struct tower *tower, struct marks *marks, struct bolt bolt,
                        uint8_t turns, bool after)
{
    struct flight flight = bolt_flight(tower, &bolt);

    if (marks->count == MARKS_MAX || (after && flight.ended))
        return;
    if (after) {
        bolt.flown = (uint8_t)(bolt.flown + tower_rules_of(tower)->bolt_speed);
        flight = bolt_flight(tower, &bolt);
        turns++;
    }

    const struct marker marker = {{bolt.source, bolt.id, bolt_at(&bolt)}, bolt.damage, turns};
    struct mark *const mark = add_mark(marks, MARK_BOLT, marker);

    mark->to = flight.tiles[flight.length - 1];
    mark->heading = ray_at((struct ray){.slope = bolt.ray.slope}, 1);
    for (uint32_t i = 0; i < flight.length; i++)
        cover(tower, mark, flight.tiles[i]);
}

static void mark_bolts(const struct tower *tower, struct marks *marks, bool after)
{
    for (uint32_t i = 0; i < tower->bolt_count; i++)
        mark_flight(tower, marks, tower->bolts[i], 1, after);
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        struct bolt volley[VOLLEY_MAX];
        const struct enemy *const enemy = &tower->enemies[id];
        const uint32_t count = enemy->intent == INTENT_MARKING ? bolts_aimed(tower, id, volley) : 0;

        for (uint32_t i = 0; i < count; i++)
            mark_flight(tower, marks, volley[i], enemy->timer, after);
    }
}

static void mark_arrival(const struct tower *tower, struct marks *marks, uint8_t id)
{
    const struct enemy *const enemy = &tower->enemies[id];
    const struct marker marker = {{enemy_subject(enemy), id, enemy->at}, 0, enemy->timer};

    cover(tower, add_mark(marks, MARK_ARRIVAL, marker), enemy->at);
}

static void mark_pillars(const struct tower *tower, struct marks *marks)
{
    const struct marker marker = {{.subject = SUBJECT_WARDEN}, 0, tower->warden.pillar_timer};
    struct mark *const mark = add_mark(marks, MARK_PILLAR, marker);

    for (uint32_t i = 0; i < TOWER_PILLARS_MAX; i++)
        cover(tower, mark, tower->warden.pillars[tower->warden.phase][i]);
}

void tower_marks(const struct tower *tower, struct marks *marks)
{
    marks->count = 0;
    if (!tower_fighting(tower))
        return;
    for (uint8_t id = 0; id < tower->enemy_slots; id++) {
        if (tower->enemies[id].intent == INTENT_MARKING)
            mark_attack(tower, marks, id);
        else if (tower->enemies[id].intent == INTENT_ARRIVING)
            mark_arrival(tower, marks, id);
    }
    for (uint32_t i = 0; i < tower->urn_count; i++) {
        if (tower->urns[i].lit)
            mark_urn(tower, marks, tower->urns[i].at);
    }
    mark_spikes(tower, marks, tower->room_turn + 1);
    if (tower->warden.pillar_timer > 0)
        mark_pillars(tower, marks);
    mark_bolts(tower, marks, false);
    mark_bolts(tower, marks, true);
}
