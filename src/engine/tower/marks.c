/* Lists the marks on the board. The forecast and the step both read them here. */
#include "engine/tower/marks.h"

#include "engine/tower/turn.h"

/* Everything that can land in one turn fits. Only the later flights of bolts can be left out. */
_Static_assert(MARKS_MAX >= TOWER_ENEMIES_MAX * VOLLEY_MAX + TOWER_BOLTS_MAX + TOWER_URNS_MAX + 16,
               "too few marks");

bool mark_hits_enemy(const struct mark *mark, const struct tower *tower, uint32_t id)
{
    const bool by_enemy = subject_is_tower_enemy(mark->source);

    if (!enemy_touches(&tower->enemies[id], &mark->tiles) || (by_enemy && id == mark->id))
        return false;

    /* Otherwise a pack around the player would kill itself. */
    return mark->damage > 0 && (mark->kind != MARK_CLAW || tower->enemies[mark->id].turned);
}

static struct marker marker_for(const struct tower *tower, struct marks *marks, uint8_t id)
{
    const struct enemy *const enemy = &tower->enemies[id];
    const int32_t damage = tower_rules_of(tower)->enemies[enemy->kind].damage;

    return (struct marker){
        tower, marks, {enemy_subject(enemy), id, enemy->at}, damage, enemy->timer};
}

static void mark_attack(const struct tower *tower, struct marks *marks, uint8_t id)
{
    const struct enemy *const enemy = &tower->enemies[id];
    const struct enemy_class *const class = tower_enemy_class(tower, enemy);
    const struct marker marker = marker_for(tower, marks, id);

    if (class->mark != NULL)
        class->mark(&marker, enemy);
}

/* `waiting` has a bit for each lit urn that does not burst yet. */
static void mark_urns(const struct tower *tower, struct marks *marks, uint32_t waiting)
{
    struct marker marker = {
        tower, marks, {.subject = SUBJECT_URN}, tower_rules_of(tower)->urn_damage, 1};

    for (uint32_t i = 0; i < tower->urn_count; i++) {
        marker.by.at = tower->urns[i].at;
        if (!tower->urns[i].lit || (waiting >> i & 1U) != 0)
            continue;
        shape_ring(&marker, MARK_BURST, 1);

        struct mark *const burst = &marks->list[marks->count - 1];

        burst->extra_damage = tower->urns[i].extra_damage;
        tile_set_remove(&burst->tiles, tower->urns[i].spared);
    }
}

static void mark_spikes(const struct tower *tower, struct marks *marks, uint32_t room_turn)
{
    const struct tower_rules *const rules = tower_rules_of(tower);
    const struct marker marker = {
        tower, marks, {.subject = SUBJECT_SPIKES}, rules->spike_damage, 1};

    if (tower->has_spikes && room_turn % (uint16_t)rules->spike_period == 0)
        shape_begin(&marker, MARK_SPIKES)->tiles = tower->spikes;
}

void marks_due(const struct turn *turn, struct marks *marks)
{
    const struct tower *const tower = turn->tower;

    marks->count = 0;
    for (uint8_t id = 0; turn->attacked >> id != 0; id++) {
        if ((turn->attacked >> id & 1U) != 0)
            mark_attack(tower, marks, id);
    }
    mark_urns(tower, marks, turn->urns_lit);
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

    const struct marker marker = {
        tower, marks, {bolt.source, bolt.id, bolt_at(&bolt)}, bolt.damage, turns};
    struct mark *const mark = shape_begin(&marker, MARK_BOLT);

    mark->to = flight.tiles[flight.length - 1];
    mark->heading = ray_at((struct ray){.slope = bolt.ray.slope}, 1);
    for (uint32_t i = 0; i < flight.length; i++)
        shape_cover(tower, mark, flight.tiles[i]);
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
    struct marker marker = marker_for(tower, marks, id);

    marker.damage = 0;
    shape_cover(tower, shape_begin(&marker, MARK_ARRIVAL), marker.by.at);
}

static void mark_standing(const struct tower *tower, struct marks *marks, uint8_t id)
{
    const struct enemy *const enemy = &tower->enemies[id];
    struct marker marker = marker_for(tower, marks, id);

    marker.damage = 0;
    marker.turns = 1;
    if (enemy_stands(enemy) && tower_enemy_class(tower, enemy)->show != NULL)
        tower_enemy_class(tower, enemy)->show(&marker, enemy);
}

static void mark_pillars(const struct tower *tower, struct marks *marks)
{
    const struct attacker boss = {.subject = enemy_kind_subject(tower->plan.boss, false)};
    const struct marker marker = {tower, marks, boss, 0, tower->boss.pillar_timer};
    struct mark *const mark = shape_begin(&marker, MARK_PILLAR);

    for (uint32_t i = 0; i < TOWER_PILLARS_MAX; i++)
        shape_cover(tower, mark, tower->boss.pillars[tower->boss.phase][i]);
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
        mark_standing(tower, marks, id);
    }
    mark_urns(tower, marks, 0);
    mark_spikes(tower, marks, tower->room_turn + 1);
    if (tower->boss.pillar_timer > 0)
        mark_pillars(tower, marks);
    objective_mark(tower, marks);
    mark_bolts(tower, marks, false);
    mark_bolts(tower, marks, true);
}
