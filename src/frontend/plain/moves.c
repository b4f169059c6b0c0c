/* The actions that are open, each with what it would do and cost. */
#include <inttypes.h>

#include "engine/survey.h"
#include "frontend/plain/narrator.h"
#include "present/presenter.h"
#include "present/tower/words.h"

static bool kills(const struct events *events, uint8_t id)
{
    for (uint32_t at = 0; at < events->count; at++)
        if (events->list[at].kind == EVENT_ENEMY_DIED && events->list[at].id == id)
            return true;
    return false;
}

static bool is_players_doing(const struct event *event)
{
    return event->detail == SUBJECT_PLAYER || event->detail == SUBJECT_GAP;
}

static uint32_t count_kills(const struct event *from, const struct event *to, enum subject subject)
{
    uint32_t count = 0;

    for (; from < to; from++)
        count +=
            from->kind == EVENT_ENEMY_DIED && from->subject == subject && is_players_doing(from);
    return count;
}

static void note_harm_done(struct text *notes, const struct events *events,
                           const struct event *event)
{
    const char *name = tower_subject_name(event->subject);
    uint32_t killed = count_kills(events->list, events->list + events->count, event->subject);

    if (!is_players_doing(event))
        return;
    if (event->kind == EVENT_ENEMY_HURT && !kills(events, event->id))
        text_add(text_next_item(notes, ", "), "hits %s for %" PRIu32, name, event->amount);
    if (event->kind == EVENT_ENEMY_DIED && count_kills(events->list, event, event->subject) == 0)
        text_add(text_next_item(notes, ", "), "kills %" PRIu32 " %s%s", killed, name,
                 words_plural(killed));
}

/* Gives away no more than a sighted player can work out, so not where wraiths will wander. */
static void note_events(struct text *notes, const struct events *events)
{
    static const char *const words[EVENT_KIND_COUNT] = {
        [EVENT_STRIKE] = "strike",
        [EVENT_GATE] = "gate",
        [EVENT_HATCH] = "leaves a wraith",
        [EVENT_URN_LIT] = "an urn is lit",
        [EVENT_WARDED] = "costs a ward",
        [EVENT_OBJECTIVE_MET] = "meets the objective",
        [EVENT_OBJECTIVE_FAILED] = "fails the objective",
        [EVENT_TOOL_READY] = "readies the tool",
        [EVENT_SURVIVED] = "barely survived",
        [EVENT_BLOCKED] = "a hit is blocked",
        [EVENT_SPLIT] = "splits it",
        [EVENT_FINISHED] = "finishes a fallen one",
    };

    for (const struct event *event = events->list; event < events->list + events->count; event++) {
        uint32_t length = (uint32_t)point_distance(event->from, event->to);

        if (words[event->kind] != NULL)
            text_add(text_next_item(notes, ", "), "%s", words[event->kind]);
        else if (event->kind == EVENT_WAIT || event->kind == EVENT_SHRINE)
            text_add(text_next_item(notes, ", "), "costs %" PRIu32 " gold", event->amount);
        else if (event->kind == EVENT_TERRAIN && event == events->list)
            text_add(text_next_item(notes, ", "), "breaks through");
        else if (event->kind == EVENT_DASH || event->kind == EVENT_CARRIED)
            text_add(text_next_item(notes, ", "), "%s%" PRIu32 " tile%s",
                     event->kind == EVENT_CARRIED ? "carries you " : "", length,
                     words_plural(length));
        else if (event->kind == EVENT_OBJECTIVE_CHANGE && event->detail == OBJECTIVE_LANTERN)
            text_add(text_next_item(notes, ", "), "the flame sinks");
        else if (event->kind == EVENT_ENEMY_DIED || event->kind == EVENT_ENEMY_HURT)
            note_harm_done(notes, events, event);
    }
}

static bool has_enemy_at(const struct game *game, struct point at)
{
    const struct sightings enemies = survey_enemies(game);

    for (uint32_t i = 0; i < enemies.count; i++)
        if (point_equal(enemies.list[i].at, at))
            return true;
    return false;
}

static void note_landing(struct text *notes, const struct game *before, const struct game *after)
{
    const struct standing landed = game_standing(after);
    const char *found = obstacle_at(before, landed.player);

    if (landed.status == STATUS_LEAVING)
        return;
    if (found != NULL && !point_equal(game_standing(before).player, landed.player) &&
        !has_enemy_at(before, landed.player))
        text_add(text_next_item(notes, ", "), "%s", found);
    if (game_class(before)->has_marks)
        narrator_of(before)->add_later_mark(notes, before, after);
}

static void add_move(struct text *line, const struct view *view, enum action action)
{
    const struct prospect *prospect = &view->prospects[action];
    struct text notes = TEXT_OF_SIZE(SENTENCE_BYTES);
    struct game after = *view->game;
    struct events events = {0};

    game_step(&after, action, &events);
    note_events(&notes, &events);
    note_landing(&notes, view->game, &after);
    if (prospect->damage > 0)
        text_add(text_next_item(&notes, ", "), "costs %" PRIu32 " HP", prospect->damage);
    if (prospect->fatal)
        text_add(text_next_item(&notes, ", "), "fatal");
    if (prospect->trap)
        text_add(text_next_item(&notes, ", "), "trap");
    if (prospect->hinted)
        text_add(text_next_item(&notes, ", "), "hint");

    text_add(text_next_item(line, "; "), "%s", action_name(action));
    if (notes.length > 0)
        text_add(line, " (%s)", notes.bytes);
}

/* With no enemy about, listing dashes, charges and slams would only lengthen the line. */
static bool is_useful(const struct game *game, enum action action)
{
    return action_is_step(action) || action == ACTION_TAKE || game_standing(game).enemies > 0;
}

void moves_list(struct output *out, const struct view *view)
{
    struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);

    for (enum action action = 0; action < ACTION_COUNT; action++)
        if (view->prospects[action].legal && is_useful(view->game, action))
            add_move(&line, view, action);
    say(out, "Open: %s.", line.length > 0 ? line.bytes : "nothing");
}
