#include <inttypes.h>

#include "engine/tower/marks.h"
#include "frontend/plain/narrator.h"
#include "present/presenter.h"
#include "present/tower/rows.h"
#include "present/tower/words.h"

static void say_stage(struct output *out, const struct view *view)
{
    struct text room = TEXT_OF_SIZE(SENTENCE_BYTES);

    tower_describe_room(&room, &view->game->tower);
    say(out, "%s. %s", view->stage, room.bytes);
}

static void add_status(struct text *line, const struct view *view)
{
    const struct tower *tower = &view->game->tower;
    uint32_t bonus_turns = tower_bonus_turns_left(tower);

    if (tower->ward > 0)
        text_add(line, " Ward %u.", tower->ward);
    if (tower->charge > 0)
        text_add(line, " Charge %u.", tower->charge);
    if (tower->dash_wait > 0)
        text_add(line, " Dash in %u.", tower->dash_wait);
    if (tower->tool != TOOL_NONE && tower_fighting(tower)) {
        text_add(line, " ");
        tower_add_tool_status(line, tower);
        text_add(line, ".");
    }
    if (tower->objective.status == OBJECTIVE_OPEN) {
        text_add(line, " ");
        tower_add_objective_status(line, tower);
        text_add(line, ".");
    }
    if (bonus_turns > 0 && view->challenge == NULL)
        text_add(line, " Bonus for %" PRIu32 " more turn%s.", bonus_turns,
                 words_plural(bonus_turns));
    else if (tower_clock_strikes_in(tower) > 0)
        text_add(line, " %s in %" PRIu32 ".", tower_clock_name(tower),
                 tower_clock_strikes_in(tower));
}

static void say_enemy(struct output *out, const struct tower *tower, const struct enemy *enemy)
{
    struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);

    text_add(&line, "%s ", tower_subject_name(enemy_subject(enemy)));
    add_offset(&line, tower->player, enemy_nearest_tile(enemy, tower->player));
    text_add(&line, "%s, ", enemy->large ? ", 2 by 2 tiles" : "");
    if (enemy->hp > 0 && !enemy->lifeless)
        text_add(&line, "%u HP, ", enemy->hp);
    tower_add_condition(&line, tower, enemy);
    say(out, "Threat: %s.", line.bytes);
}

static void say_hazards(struct output *out, const struct tower *tower)
{
    struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);

    for (uint32_t at = 0; at < tower->bolt_count; at++) {
        text_add(text_next_item(&line, "; "), "bolt ");
        add_offset(&line, tower->player, bolt_at(&tower->bolts[at]));
    }
    for (uint32_t at = 0; at < tower->urn_count; at++) {
        if (!tower->urns[at].lit)
            continue;
        text_add(text_next_item(&line, "; "), "lit urn ");
        add_offset(&line, tower->player, tower->urns[at].at);
    }
    if (tile_set_has(&tower->webs, tower->player))
        text_add(text_next_item(&line, "; "), "you stand in a web");
    for (uint32_t index = 0; index < TOWER_FIXTURES; index++) {
        const struct fixture fixture = tower_fixture(tower, index);

        if (fixture.row == NULL)
            continue;
        text_add(text_next_item(&line, "; "), "%s ", fixture.row->name);
        add_offset(&line, tower->player, fixture.at);
    }
    if (line.length > 0)
        say(out, "Also: %s.", line.bytes);
}

static struct point nearest_of(const struct tile_set *tiles, struct point from)
{
    struct point nearest = tile_set_member(tiles, 0);

    for (uint32_t at = 1; at < tile_set_count(tiles); at++)
        if (point_distance(tile_set_member(tiles, at), from) < point_distance(nearest, from))
            nearest = tile_set_member(tiles, at);
    return nearest;
}

static void say_own_tile(struct output *out, const struct tower *tower)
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
    if (!tile_set_is_empty(&unmarked)) {
        text_add(&line, " Nearest unmarked: ");
        add_offset(&line, tower->player, nearest_of(&unmarked, tower->player));
        text_add(&line, ".");
    }
    say(out, "Your tile is marked.%s", line.bytes);
}

static void say_threats(struct output *out, const struct game *game, bool all)
{
    const struct tower *tower = &game->tower;
    struct sightings enemies = {0};

    /* Unlike a survey, this includes the enemies that have yet to arrive. */
    for (uint8_t id = 0; id < tower->enemy_slots; id++)
        if (tower->enemies[id].intent != INTENT_GONE)
            enemies.list[enemies.count++] =
                (struct sighting){.at = tower->enemies[id].at, .id = id};
    sort_nearest_first(&enemies, tower->player);
    for (uint32_t at = 0; at < enemies.count; at++)
        say_enemy(out, tower, &tower->enemies[enemies.list[at].id]);
    if (enemies.count == 0 && all)
        say(out, "Threats: none.");
    say_hazards(out, tower);
    say_own_tile(out, tower);
}

static void say_marks(struct output *out, const struct game *game)
{
    struct marks marks;

    tower_marks(&game->tower, &marks);
    if (marks.count == 0)
        say(out, NOTHING_MARKED);
    for (const struct mark *mark = marks.list; mark < marks.list + marks.count; mark++) {
        struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);
        struct point player = game->tower.player;

        if (tile_set_is_empty(&mark->tiles))
            continue;
        tower_describe_mark(&line, mark);
        if (mark->kind == MARK_RUSH || mark->kind == MARK_BOLT || mark->kind == MARK_LASER ||
            mark->kind == MARK_HOOK || mark->kind == MARK_LINK) {
            text_add(&line, " From ");
            add_offset(&line, player, mark->from);
            text_add(&line, " to ");
            add_offset(&line, player, mark->to);
            text_add(&line, ".");
        }
        text_add(&line, " Nearest tile: ");
        add_offset(&line, player, nearest_of(&mark->tiles, player));
        say(out, "%s.", line.bytes);
    }
}

/* Whether the mark is still aimed at the player after the move, one turn nearer to landing. */
static bool outlasts_move(const struct mark *mark, const struct marks *after, struct point player)
{
    for (const struct mark *left = after->list; left < after->list + after->count; left++)
        if (left->kind == mark->kind && left->id == mark->id && left->turns + 1 == mark->turns &&
            tile_set_has(&left->tiles, player))
            return true;
    return false;
}

/* Names the soonest attack that lands after this turn. Those that land now are in the cost. */
static void add_later_mark(struct text *notes, const struct game *before, const struct game *after)
{
    const struct mark *soonest = NULL;
    struct marks marks, left;

    tower_marks(&before->tower, &marks);
    tower_marks(&after->tower, &left);
    for (const struct mark *mark = marks.list; mark < marks.list + marks.count; mark++)
        if (tile_set_has(&mark->tiles, after->tower.player) &&
            outlasts_move(mark, &left, after->tower.player) &&
            (soonest == NULL || mark->turns < soonest->turns))
            soonest = mark;
    if (soonest != NULL)
        text_add(text_next_item(notes, ", "), "%s in %u", tower_mark_name(soonest->kind),
                 soonest->turns);
}

static const char *obstacle(const struct game *game, struct point at)
{
    const struct tower *tower = &game->tower;
    static const char *const items[ITEM_KIND_COUNT] = {[ITEM_DOOR] = "door",
                                                       [ITEM_CHEST] = "chest",
                                                       [ITEM_GOOD] = "goods",
                                                       [ITEM_RELIC] = "relic"};
    const enum terrain terrain = tower_terrain_at(tower, at);
    const uint32_t id = tower_enemy_at(tower, at);
    const struct item *item = tower_item_at(tower, at);

    if (id != NO_ENEMY)
        return tower_subject_name(enemy_subject(&tower->enemies[id]));
    if (item != NULL)
        return items[item->kind];
    if (tower_fixture_at(tower, at) != NULL)
        return tower_fixture_at(tower, at)->name;
    return terrain == TERRAIN_WALL ? "wall" : terrain_rows[terrain].name;
}

static bool find_place(const struct game *game, uint32_t number, struct point *at)
{
    *at = game->tower.items[number - 1].at;
    return tower_item_shown(&game->tower, &game->tower.items[number - 1]);
}

static void add_place(struct text *text, const struct game *game, uint32_t number)
{
    tower_describe_item(text, &game->tower, &game->tower.items[number - 1]);
}

static bool must_fight(const struct game *game)
{
    return tower_fighting(&game->tower);
}

const struct narrator tower_narrator = {
    .place_count = TOWER_ITEMS_MAX,
    .say_stage = say_stage,
    .add_status = add_status,
    .say_threats = say_threats,
    .obstacle = obstacle,
    .find_place = find_place,
    .add_place = add_place,
    .must_fight = must_fight,
    .say_marks = say_marks,
    .add_later_mark = add_later_mark,
};
