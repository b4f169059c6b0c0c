#include "app/runs/progress.h"

#include "present/tower/words.h"
#include "store/unlocks_crypt.h"

static bool is_open(const struct progress *progress, struct counter_name name)
{
    return progress->settings->unlock_all || profile_get(&progress->profile, name.text) > 0;
}

bool progress_has_kit(const struct progress *progress, enum kit kit)
{
    return kit == KIT_PILGRIM || is_open(progress, unlock_of_kit(kit));
}

void progress_describe_kit(struct text *text, const struct progress *progress, enum kit kit)
{
    tower_describe_perk(text, &latest_tower_rules()->kits[kit]);
    if (!progress_has_kit(progress, kit)) {
        text_add(text, " To unlock: ");
        tower_describe_feat(text, latest_tower_rules(), kit);
    }
}

bool progress_has_met(const struct progress *progress, const struct tower_rules *rules,
                      enum subject subject)
{
    return is_open(progress, unlock_of_enemy(rules, subject));
}

bool progress_has_met_in_crypt(const struct progress *progress, const char *key)
{
    return is_open(progress, unlock_in_crypt(key));
}

bool progress_has_seen(const struct progress *progress, const struct tower_rules *rules,
                       uint32_t relic)
{
    return is_open(progress, unlock_of_relic(rules, relic));
}

uint8_t progress_top_rung(const struct progress *progress)
{
    const uint64_t won = profile_get(&progress->profile, RUNGS_WON);

    return progress->settings->unlock_all || won >= RUNG_COUNT ? RUNG_COUNT - 1 : (uint8_t)won;
}

bool progress_allows(const struct progress *progress, const struct setup *setup,
                     struct text *problem)
{
    if (!progress_has_kit(progress, setup->kit)) {
        text_add(problem, "the %s is locked: add --set unlock_all=on, or earn it. ",
                 latest_tower_rules()->kits[setup->kit].name);
        tower_describe_feat(problem, latest_tower_rules(), setup->kit);
        return false;
    }
    if (setup->rung > progress_top_rung(progress)) {
        text_add(problem, "rung %u is locked: win on rung %u first, or add --set unlock_all=on",
                 setup->rung, progress_top_rung(progress));
        return false;
    }
    return true;
}

struct setup progress_fit(const struct progress *progress, struct setup setup)
{
    if (setup.kit >= KIT_COUNT || !progress_has_kit(progress, setup.kit))
        setup.kit = KIT_PILGRIM;
    if (setup.rung > progress_top_rung(progress))
        setup.rung = RUNG_GROUND;
    return setup;
}

bool progress_raise_best(struct progress *progress, const struct recording *recording,
                         const char *name, uint32_t value)
{
    return recording->header.origin != ORIGIN_PRACTICE && !recording->assisted &&
           profile_raise(&progress->profile, name, value);
}

void progress_note_unlocks(struct progress *progress, struct ui *ui, const struct tower *tower)
{
    const uint8_t next_rung = (uint8_t)(tower->layout.rung + 1);
    const uint32_t unnoted = tower->kits_earned & ~progress->unlocks.kits_noted;

    progress->unlocks.kits_noted = tower->kits_earned;
    for (enum kit kit = KIT_PILGRIM + 1; kit < KIT_COUNT; kit++) {
        if ((unnoted >> kit & 1U) != 0 &&
            profile_raise(&progress->profile, unlock_of_kit(kit).text, 1)) {
            progress->unlocks.kits |= 1U << kit;
            ui_warn(ui, TONE_GOOD, "New kit unlocked: the %s",
                    tower_rules_of(tower)->kits[kit].name);
        }
    }
    if (tower->status == STATUS_WON && profile_raise(&progress->profile, RUNGS_WON, next_rung) &&
        next_rung < RUNG_COUNT)
        progress->unlocks.rung = next_rung;
}

void progress_tell_unlocks(struct text *text, const struct progress *progress)
{
    static const char opening[] = "Unlocked, in the menu: ";
    const struct unlocks *unlocks = &progress->unlocks;

    if (unlocks->rung != RUNG_GROUND)
        text_add(text, "%srung %u", opening, unlocks->rung);
    for (enum kit kit = 0; kit < KIT_COUNT; kit++)
        if ((unlocks->kits >> kit & 1U) != 0)
            text_add(text, "%sthe %s", text->length == 0 ? opening : ", ",
                     latest_tower_rules()->kits[kit].name);
}

void progress_note_death(struct progress *progress, enum mode mode)
{
    const struct counter_name name = counter_named("tip.lessons", mode_name(mode));

    progress->unlocks.lessons =
        progress->settings->tips && profile_raise(&progress->profile, name.text, 1);
}
