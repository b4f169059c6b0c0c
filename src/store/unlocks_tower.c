#include "store/unlocks_tower.h"

struct counter_name unlock_of_kit(enum kit kit)
{
    return counter_named("kit", tower_rules_numbered(TOWER_LATEST_RULES)->kits[kit].key);
}

struct counter_name unlock_of_relic(const struct tower_rules *rules, uint32_t relic)
{
    return counter_named("relic", rules->relics[relic].key);
}

struct counter_name unlock_of_enemy(const struct tower_rules *rules, enum subject subject)
{
    return counter_named(subject_is_elite(subject) ? "met.elite" : "met",
                         rules->enemies[subject_enemy_kind(subject)].key);
}

void unlocks_note_discoveries(struct profile *profile, const struct tower *tower)
{
    const struct tower_rules *rules = tower_rules_of(tower);

    for (enum subject subject = SUBJECT_ENEMY; subject_is_tower_enemy(subject); subject++)
        if (tower_has_met(tower, subject))
            profile_raise(profile, unlock_of_enemy(rules, subject).text, 1);
    for (uint32_t relic = 0; relic < rules->relic_count; relic++)
        if (relic_set_has(&tower->relics_met, relic) || tower_holds(tower, relic))
            profile_raise(profile, unlock_of_relic(rules, relic).text, 1);
}
