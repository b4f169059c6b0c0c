#include "frontend/plain/bearings.h"

#include <inttypes.h>

#include "present/tower/describe.h"
#include "present/tower/names.h"
#include "present/words.h"

enum {
    ENEMIES_MAX = CRYPT_WRAITHS_MAX + TOWER_ENEMIES_MAX,
};

/* Enemies' ids, nearest first. */
struct sightings {
    uint32_t count;
    uint32_t ids[ENEMIES_MAX];
    int32_t distances[ENEMIES_MAX];
};

void bearings_add_offset(struct text *text, struct point from, struct point to)
{
    int32_t down = to.y - from.y;
    int32_t right = to.x - from.x;

    if (down != 0)
        text_add(text, "%d %s%s", abs(down), down < 0 ? "up" : "down", right != 0 ? " " : "");
    if (right != 0)
        text_add(text, "%d %s", abs(right), right < 0 ? "left" : "right");
    if (down == 0 && right == 0)
        text_add(text, "here");
}

void bearings_stage(struct voice *voice, const struct view *view)
{
    struct text text = TEXT_OF_SIZE(SENTENCE_BYTES);

    if (view->game->setup.mode == MODE_TOWER)
        tower_describe_room(&text, &view->game->tower);
    else
        text_add(&text, "Par is %" PRIu32 " turns.", view->standing.deal.par);
    say(voice, "%s. %s", view->stage, text.bytes);
}

static void add_tower_status(struct text *line, const struct tower *tower)
{
    uint32_t bonus_turns = tower_bonus_turns_left(tower);

    if (tower->ward > 0)
        text_add(line, " Ward %u.", tower->ward);
    if (tower->charge > 0)
        text_add(line, " Charge %u.", tower->charge);
    if (tower->dash_wait > 0)
        text_add(line, " Dash in %u.", tower->dash_wait);
    if (bonus_turns > 0)
        text_add(line, " Bonus for %" PRIu32 " more turn%s.", bonus_turns,
                 words_plural(bonus_turns));
}

void bearings_status(struct voice *voice, const struct view *view)
{
    const struct standing *standing = &view->standing;
    struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);

    text_add(&line, "HP %" PRIu32 " of %" PRIu32 ". Gold %" PRIu32 ".", standing->hp,
             standing->max_hp, standing->gold);
    if (view->game->setup.mode == MODE_TOWER)
        add_tower_status(&line, &view->game->tower);
    else
        text_add(&line, " Floor %" PRIu32 ", turn %" PRIu32 ".", standing->floor,
                 standing->stage_turn);
    say(voice, "%s", line.bytes);
}

static void add_sighting(struct sightings *sightings, uint32_t id, int32_t distance)
{
    uint32_t at = sightings->count++;

    for (; at > 0 && sightings->distances[at - 1] > distance; at--) {
        sightings->ids[at] = sightings->ids[at - 1];
        sightings->distances[at] = sightings->distances[at - 1];
    }
    sightings->ids[at] = id;
    sightings->distances[at] = distance;
}

static void tell_wraiths(struct voice *voice, const struct crypt *crypt, bool all)
{
    struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);
    struct sightings sightings = {0};
    uint32_t told = 0;

    for (uint32_t id = 0; id < crypt->wraith_count; id++)
        if (crypt_wraith_alive(crypt, id))
            add_sighting(&sightings, id, point_distance(crypt->player, crypt->wraiths[id].at));
    for (; told < sightings.count; told++) {
        struct point at = crypt->wraiths[sightings.ids[told]].at;
        bool calm = !crypt_within_chase(crypt, at);

        if (calm && !all)
            break;
        text_add(&line, "%s%swraith ", told > 0 ? "; " : "", calm ? "calm " : "");
        bearings_add_offset(&line, crypt->player, at);
    }

    uint32_t calm = sightings.count - told;
    if (told == 0)
        text_add(&line, "none%s", calm > 0 ? " near" : "");
    if (calm > 0)
        text_add(&line, "; %" PRIu32 " calm, far off", calm);
    say(voice, "Threats: %s.", line.bytes);
}

static void tell_enemy(struct voice *voice, const struct tower *tower, const struct enemy *enemy)
{
    struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);
    uint32_t regrows_in = tower_regrows_in(tower, enemy);

    text_add(&line, "%s ", tower_subject_name(enemy_subject(enemy)));
    bearings_add_offset(&line, tower->player, enemy->at);
    text_add(&line, ", %u HP, ", enemy->hp);
    tower_add_intent(&line, enemy);
    if (regrows_in > 0)
        text_add(&line, ", regrows in %" PRIu32, regrows_in);
    say(voice, "Threat: %s.", line.bytes);
}

static void tell_hazards(struct voice *voice, const struct tower *tower)
{
    struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);

    for (uint32_t at = 0; at < tower->bolt_count; at++) {
        text_add(&line, "%sbolt ", line.length > 0 ? "; " : "");
        bearings_add_offset(&line, tower->player, bolt_at(&tower->bolts[at]));
    }
    for (uint32_t at = 0; at < tower->urn_count; at++) {
        if (!tower->urns[at].lit)
            continue;
        text_add(&line, "%slit urn ", line.length > 0 ? "; " : "");
        bearings_add_offset(&line, tower->player, tower->urns[at].at);
    }
    if (line.length > 0)
        say(voice, "Also: %s.", line.bytes);
}

static struct point nearest_of(const struct tile_set *tiles, struct point from)
{
    struct point nearest = tile_set_member(tiles, 0);

    for (uint32_t at = 1; at < tile_set_count(tiles); at++)
        if (point_distance(tile_set_member(tiles, at), from) < point_distance(nearest, from))
            nearest = tile_set_member(tiles, at);
    return nearest;
}

static void tell_own_tile(struct voice *voice, const struct tower *tower)
{
    struct tile_set unmarked = tower->vacant;
    struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);
    struct marks marks;

    tower_marks(tower, &marks);
    for (const struct mark *mark = marks.list; mark < marks.list + marks.count; mark++) {
        unmarked = tile_set_without(&unmarked, &mark->tiles);
        if (tile_set_has(&mark->tiles, tower->player)) {
            text_add(&line, " ");
            tower_describe_mark(&line, mark);
        }
    }
    if (line.length == 0)
        return;
    if (tile_set_count(&unmarked) > 0) {
        text_add(&line, " Nearest unmarked: ");
        bearings_add_offset(&line, tower->player, nearest_of(&unmarked, tower->player));
        text_add(&line, ".");
    }
    say(voice, "Your tile is marked.%s", line.bytes);
}

void bearings_threats(struct voice *voice, const struct game *game, bool all)
{
    const struct tower *tower = &game->tower;
    struct sightings sightings = {0};

    if (game->setup.mode == MODE_CRYPT) {
        tell_wraiths(voice, &game->crypt, all);
        return;
    }
    for (uint32_t id = 0; id < tower->enemy_slots; id++)
        if (tower->enemies[id].intent != INTENT_GONE)
            add_sighting(&sightings, id, point_distance(tower->player, tower->enemies[id].at));
    for (uint32_t at = 0; at < sightings.count; at++)
        tell_enemy(voice, tower, &tower->enemies[sightings.ids[at]]);
    if (sightings.count == 0 && all)
        say(voice, "Threats: none.");
    tell_hazards(voice, tower);
    tell_own_tile(voice, tower);
}

void bearings_marks(struct voice *voice, const struct game *game)
{
    struct marks marks = {0};

    if (game->setup.mode == MODE_TOWER)
        tower_marks(&game->tower, &marks);
    if (marks.count == 0)
        say(voice, "Nothing is marked.");
    for (const struct mark *mark = marks.list; mark < marks.list + marks.count; mark++) {
        struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);
        struct point player = game->tower.player;

        if (tile_set_count(&mark->tiles) == 0)
            continue;
        tower_describe_mark(&line, mark);
        if (mark->kind == MARK_RUSH || mark->kind == MARK_BOLT || mark->kind == MARK_LASER) {
            text_add(&line, " From ");
            bearings_add_offset(&line, player, mark->from);
            text_add(&line, " to ");
            bearings_add_offset(&line, player, mark->to);
            text_add(&line, ".");
        }
        text_add(&line, " Nearest tile: ");
        bearings_add_offset(&line, player, nearest_of(&mark->tiles, player));
        say(voice, "%s.", line.bytes);
    }
}

/* NULL for bare floor. */
static const char *obstacle_in_crypt(const struct crypt *crypt, struct point at)
{
    static const char *const items[] = {[CRYPT_ITEM_GOLD] = "gold", [CRYPT_ITEM_POTION] = "potion"};

    if (!tile_set_has(&crypt->open, at))
        return "wall";
    if (crypt_wraith_at(crypt, at))
        return "wraith";
    return point_equal(at, crypt->gate) ? "gate" : items[crypt_item_at(crypt, at)];
}

static const char *obstacle_in_tower(const struct tower *tower, struct point at)
{
    static const char *const terrain[] = {
        [TERRAIN_WALL] = "wall", [TERRAIN_GAP] = "gap",         [TERRAIN_SPIKES] = "spikes",
        [TERRAIN_URN] = "urn",   [TERRAIN_LIT_URN] = "lit urn",
    };
    static const char *const items[ITEM_KIND_COUNT] = {[ITEM_DOOR] = "door",
                                                       [ITEM_CHEST] = "chest",
                                                       [ITEM_GOOD] = "goods",
                                                       [ITEM_RELIC] = "relic"};
    uint32_t id = tower_enemy_at(tower, at);
    const struct item *item = tower_item_at(tower, at);

    if (id != NO_ENEMY)
        return tower_subject_name(enemy_subject(&tower->enemies[id]));
    return item != NULL ? items[item->kind] : terrain[tower_terrain_at(tower, at)];
}

const char *bearings_obstacle(const struct game *game, struct point at)
{
    if (!point_on_grid(at))
        return "wall";
    return game->setup.mode == MODE_CRYPT ? obstacle_in_crypt(&game->crypt, at)
                                          : obstacle_in_tower(&game->tower, at);
}

void bearings_around(struct voice *voice, const struct game *game)
{
    struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);
    struct point player = game_standing(game).player;

    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        struct point at = point_step(player, direction);

        while (bearings_obstacle(game, at) == NULL)
            at = point_step(at, direction);
        text_add(&line, "%s%s ", direction > 0 ? "; " : "", bearings_obstacle(game, at));
        bearings_add_offset(&line, player, at);
    }
    say(voice, "In line: %s.", line.bytes);
}
