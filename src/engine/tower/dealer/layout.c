/* One attempt at a room: its picture, varied and mirrored, then its items, then its enemies. */
#include <string.h>

#include "engine/tower/dealer/deal.h"
#include "engine/tower/turn.h"

enum {
    ROOM_DECK_STREAM = 1000, /* higher than any position, so the two never share a stream */
};

/* What a picture holds besides terrain. */
struct sites {
    uint32_t door_count, pedestal_count;
    uint32_t pillar_counts[BOSS_PHASES];
    struct point doors[TOWER_DOORS_MAX];
    struct point pedestals[TOWER_PEDESTALS_MAX];
    uint8_t phases[BOSS_PHASES]; /* in which the pillars 1, 2 and 3 stand */
};

/* Each door of a floor takes its own place in a shuffled list of rooms, so no room repeats. */
static uint8_t choose_room(const struct layout *layout, const struct plan *plan)
{
    const struct place place = plan->place;
    const struct stream floor = stream_for(layout->seed, PURPOSE_TOWER_ROOM, place.floor);
    struct stream stream = stream_branch(floor, ROOM_DECK_STREAM + plan->role);
    const struct tower_rules *const rules = layout->rules;
    uint8_t deck[UINT8_MAX] = {0};
    uint32_t count = 0, card = place.door;

    for (uint8_t earlier = 1; plan->role == ROOM_FIGHT && earlier < place.position; earlier++)
        card += plan_doors(rules, (struct place){place.floor, earlier, 0});
    for (uint32_t i = 0; i < rules->room_count; i++) {
        if (rules->rooms[i].role == plan->role && rules->rooms[i].floor == place.floor)
            deck[count++] = (uint8_t)i;
    }
    stream_shuffle(&stream, deck, count);
    return deck[card];
}

static void empty_room(struct tower *tower)
{
    tower->status = STATUS_PLAYING;
    tower->room_turn = 0;
    tower->charge = tower->dash_wait = tower->chain = 0;
    tower->has_spikes = tower->hurt_here = tower->slammed_here = false;
    tower->reinforcements = tower->enemy_count = tower->enemy_slots = 0;
    tower->bolt_count = tower->urn_count = 0;
    memset(tower->enemies, 0, sizeof tower->enemies);
    memset(tower->items, 0, sizeof tower->items);
    memset(tower->exits, 0, sizeof tower->exits);
    tower->boss = (struct boss_fight){0};
    tower->objective = (struct objective_state){0};
    tower->open = tower->vacant = tower->gaps = tower->spikes = tower->webs = (struct tile_set){0};
}

static void put_tile(struct tower *tower, struct sites *sites, struct point at, char tile)
{
    if (tile == '~') {
        tile_set_add(&tower->gaps, at);
    } else if (tile == 'u') {
        tower->urns[tower->urn_count++] = (struct urn){.at = at};
    } else if (tile == 'D') {
        sites->doors[sites->door_count++] = at;
    } else if (tile >= '1' && tile <= '3') {
        const uint8_t phase = sites->phases[tile - '1'];

        tower->boss.pillars[phase][sites->pillar_counts[phase]++] = at;
        if (phase > 0)
            tile_set_add(&tower->open, at);
    } else if (tile != '#') {
        tile_set_add(&tower->open, at);
        if (tile == '^')
            tile_set_add(&tower->spikes, at);
        else if (tile == '@')
            tower->player = at;
        else if (tile == '*')
            sites->pedestals[sites->pedestal_count++] = at;
    }
}

static void put_picture(struct tower *tower, struct sites *sites, struct stream *stream)
{
    const struct room *const room = tower_room(tower);
    const struct point least =
        point_at((GRID_WIDTH - room->width) / 2, (GRID_HEIGHT - room->height) / 2);
    const struct point most = point_add(least, point_at(room->width - 1, room->height - 1));
    const bool flip_x = stream_chance(stream, 50);
    const bool flip_y = stream_chance(stream, 50);
    char groups[ROOM_GROUPS] = {0};

    for (uint32_t i = 0; i < ROOM_GROUPS && room->groups[i] != NULL; i++)
        groups[i] = room->groups[i][stream_below(stream, (uint32_t)strlen(room->groups[i]))];
    stream_shuffle(stream, sites->phases, BOSS_PHASES);
    tower->bounds = (struct bounds){least, most};
    for (int32_t y = 0; y < room->height; y++) {
        for (int32_t x = 0; x < room->width; x++) {
            const char *tile = &room->tiles[y * room->width + x];

            if (*tile >= 'a' && *tile < 'a' + ROOM_GROUPS)
                tile = &groups[*tile - 'a'];
            put_tile(tower, sites,
                     point_at(flip_x ? most.x - x : least.x + x, flip_y ? most.y - y : least.y + y),
                     *tile);
        }
    }
}

static bool beside_open_tile(const struct tower *tower, struct point at)
{
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        if (tile_set_has(&tower->open, point_step(at, way)))
            return true;
    }
    return false;
}

/* What cannot be walked to becomes wall, so that no dash or push ever strands anybody. */
static void wall_up_pockets(struct tower *tower)
{
    uint8_t kept = 0;

    tower->open = tower->vacant = tile_set_reachable(&tower->open, tower->player);
    for (int32_t y = 0; y < GRID_HEIGHT; y++)
        tower->spikes.rows[y] &= tower->open.rows[y];
    tower->has_spikes = !tile_set_is_empty(&tower->spikes);
    for (uint32_t i = 0; i < tower->urn_count; i++) {
        if (beside_open_tile(tower, tower->urns[i].at))
            tower->urns[kept++] = tower->urns[i];
    }
    tower->urn_count = kept;
}

static bool sites_reachable(const struct tower *tower, const struct sites *sites)
{
    bool reachable = true;

    for (uint32_t i = 0; i < sites->door_count; i++)
        reachable &= beside_open_tile(tower, sites->doors[i]);
    for (uint32_t i = 0; i < sites->pedestal_count; i++)
        reachable &= tile_set_has(&tower->open, sites->pedestals[i]);
    return reachable;
}

static void put_items(struct tower *tower, const struct sites *sites)
{
    const struct tower_rules *const rules = tower_rules_of(tower);
    struct place next = tower->plan.place;
    struct item *item = tower->items;

    if (!plan_advance(rules, &next))
        return;
    for (; next.door < plan_doors(rules, next); next.door++) {
        tower->exits[next.door] = plan_at(&tower->layout, next);
        *item++ =
            (struct item){.at = sites->doors[next.door], .kind = ITEM_DOOR, .door = next.door};
    }
    stock_room(tower, item, sites->pedestals, sites->pedestal_count);
}

static bool put_enemy(struct tower *tower, enum enemy_kind kind, bool elite, struct point at)
{
    struct enemy *const enemy = &tower->enemies[tower->enemy_slots++];

    *enemy = combat_new_enemy(tower_rules_of(tower), kind, elite, at);

    /* A large enemy covers the tile with whichever of its corners lets it fit. */
    for (int32_t corner = 0; corner < (enemy->large ? 4 : 1); corner++) {
        enemy->at = point_add(at, point_at(-(corner % 2), -(corner / 2)));
        if (combat_fits(tower, enemy, enemy->at)) {
            combat_place(tower, enemy);
            return true;
        }
    }
    return false;
}

/* Ranged enemies start within reach, so that few fights end in a long walk. */
static struct tile_set starting_tiles(const struct tower *tower, enum enemy_kind kind)
{
    const struct tower_rules *const rules = tower_rules_of(tower);
    struct tile_set tiles = tile_set_without(&tower->vacant, &tower->spikes);

    tiles = tile_set_far_from(&tiles, tower->player, rules->clearance + 1);
    if (rules->enemies[kind].class->ranged) {
        const struct tile_set far =
            tile_set_far_from(&tiles, tower->player, rules->ranged_start + 1);

        tiles = tile_set_without(&tiles, &far);
    }
    return tiles;
}

static bool put_enemies(struct tower *tower, const struct sites *sites, struct stream *stream)
{
    const struct kind_list *const roster = &tower_rules_of(tower)->roster;

    if (tower->plan.role == ROOM_BOSS)
        return put_enemy(tower, tower->plan.boss, false, sites->pedestals[0]);
    for (uint32_t entry = 0; entry < roster->count; entry++) {
        const enum enemy_kind kind = roster->kinds[entry];

        for (uint32_t i = 0; i < tower->plan.enemies[kind]; i++) {
            const struct tile_set tiles = starting_tiles(tower, kind);

            if (tile_set_is_empty(&tiles) ||
                !put_enemy(tower, kind, i < tower->plan.elites[kind], stream_tile(stream, &tiles)))
                return false;
        }
    }
    return true;
}

enum tower_rejection tower_lay_out(struct tower *tower, struct place place, uint32_t attempt)
{
    struct stream stream =
        stream_branch(plan_stream(&tower->layout, PURPOSE_TOWER_ROOM, place), attempt);
    struct sites sites = {.phases = {0, 1, 2}};
    struct turn turn = turn_of(tower, NULL);

    empty_room(tower);
    tower->next = place;
    tower->deal = (struct deal){.attempt = attempt};
    tower->plan = plan_at(&tower->layout, place);
    tower->room = choose_room(&tower->layout, &tower->plan);
    put_picture(tower, &sites, &stream);
    wall_up_pockets(tower);
    if (!sites_reachable(tower, &sites))
        return TOWER_CUT_OFF;
    put_items(tower, &sites);
    if (!objective_lay_out(tower, &stream) || !put_enemies(tower, &sites, &stream))
        return TOWER_CROWDED;
    if (!tower_fighting(tower))
        items_reveal(tower);
    else
        relics_fire(&turn, TRIGGER_NEW_FIGHT, tower->player);
    if (place.position == 0)
        relics_fire(&turn, TRIGGER_NEW_FLOOR, tower->player);
    return TOWER_FAIR;
}
