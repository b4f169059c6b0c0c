#include "analysis/notes.h"

static const struct notes_class *class_of(const struct game *game)
{
    static const struct notes_class no_hooks;
    static const struct notes_class *const classes[MODE_COUNT] = {
        [MODE_CRYPT] = &no_hooks,
        [MODE_TOWER] = &tower_notes,
    };

    return classes[game->setup.mode];
}

static void enter(struct notes *notes, const struct game *game)
{
    const struct standing standing = game_standing(game);

    notes->here = (struct visit){.floor = standing.floor, .role = ROOM_FIGHT};
    if (class_of(game)->enter != NULL)
        class_of(game)->enter(&notes->here, game);
    if (room_role_has_enemies(notes->here.role) && standing.hp < standing.max_hp)
        notes->drought++;
    if (notes->drought > notes->longest_drought)
        notes->longest_drought = notes->drought;
}

static void leave(struct notes *notes)
{
    const struct visit *here = &notes->here;

    if (room_role_has_enemies(here->role)) {
        notes->measures[MEASURE_FIGHTS]++;
        notes->measures[MEASURE_UNHURT] += here->cleared && here->damage == 0;
        notes->measures[MEASURE_STALLS] += here->fight_turns >= STALL_TURNS;
    }
    if (here->role == ROOM_STELLA) {
        notes->measures[MEASURE_STELLAS]++;
        notes->measures[MEASURE_REGROWN_STELLAS] += here->regrown;
    }
    if (notes->visit_count < VISITS_MAX)
        notes->visits[notes->visit_count++] = *here;
}

void notes_begin(struct notes *notes, const struct game *game)
{
    *notes = (struct notes){.measures[MEASURE_RUNS] = 1};
    enter(notes, game);
}

static void note_event(struct notes *notes, const struct event *event)
{
    switch (event->kind) {
    case EVENT_PLAYER_HURT:
        notes->measures[MEASURE_DAMAGE] += event->amount;
        notes->damage_by[event->subject] += event->amount;
        notes->here.damage += event->amount;
        break;
    case EVENT_SHRINE:
        notes->measures[MEASURE_HEALED]++;
        notes->drought = 0;
        break;
    case EVENT_WAIT:
        notes->measures[MEASURE_WAITS]++;
        break;
    case EVENT_POTION:
    case EVENT_HEAL:
        notes->measures[MEASURE_HEALED] += event->amount;
        if (event->amount > 0)
            notes->drought = 0;
        break;
    case EVENT_GATE:
        notes->measures[MEASURE_IN_TIME] += event->detail >> FEAT_IN_PAR & 1U;
        notes->here.cleared = true;
        break;
    case EVENT_ROOM_CLEARED:
    case EVENT_WON:
        notes->here.cleared = true;
        break;
    case EVENT_SPEED_BONUS:
        notes->measures[MEASURE_IN_TIME]++;
        break;
    case EVENT_OBJECTIVE_MET:
        notes->here.objective_met = true;
        break;
    case EVENT_RISE:
    case EVENT_REGROW:
        notes->here.regrown = true;
        break;
    default:
        break;
    }
}

void notes_step(struct notes *notes, const struct game *before, enum action action,
                const struct events *events, const struct game *after)
{
    const struct standing was = game_standing(before);
    const struct standing is = game_standing(after);

    notes->measures[MEASURE_TURNS]++;
    if (class_of(before)->turn == NULL || class_of(before)->turn(notes, before, action)) {
        notes->measures[MEASURE_FIGHT_TURNS]++;
        notes->here.fight_turns++;
    }
    if (is.gold > was.gold)
        notes->measures[MEASURE_GOLD_EARNED] += is.gold - was.gold;
    else
        notes->measures[MEASURE_GOLD_SPENT] += was.gold - is.gold;
    for (uint32_t index = 0; index < events->count; index++)
        note_event(notes, &events->list[index]);
    if (is.status == STATUS_PLAYING && is.stage_turn == 0) {
        leave(notes);
        enter(notes, after);
    }
}

void notes_end(struct notes *notes, const struct game *game, enum run_ending otherwise)
{
    const struct standing standing = game_standing(game);

    leave(notes);
    notes->ending = otherwise;
    notes->killer = standing.killer;
    if (standing.status == STATUS_DEAD)
        notes->ending = ENDING_DEAD;
    if (standing.status == STATUS_WON)
        notes->ending = ENDING_WON;
    notes->won = game_class(game)->has_victory ? standing.status == STATUS_WON
                                               : standing.passed >= WINNING_FLOORS;
    if (class_of(game)->end != NULL)
        class_of(game)->end(notes, game);
}
