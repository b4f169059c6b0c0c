/* Runs and scores in words, for the screens and for what the command prints. */
#ifndef VIEW_SUMMARY_H
#define VIEW_SUMMARY_H

#include "present/presenter.h"
#include "store/recording/recording.h"
#include "store/scores/score.h"
#include "util/text.h"

/* What is played when the command line names no mode. */
#define DEFAULT_MODE MODE_CRYPT

/* "clawed by a wraith", "retired", "still alive". */
void summary_fate(struct text *text, const struct recording *recording);

/* "Floor 3", or "Summit". */
void summary_floor(struct text *text, enum mode mode, uint32_t floor);

/* How far a game got: "Floor 3 · Gold 12 · 54 turns". */
void summary_reach(struct text *text, const struct game *game);

/* Each fills an empty text, and leaves it empty until a floor with a par has been passed. */
void summary_par(struct text *text, const struct score *score);
void summary_feats(struct text *text, const struct score *score);

/* Visits the kit, each relic and each upgrade that is held. A spent relic has a count of 0. */
void summary_each_perk(const struct tower *tower,
                       void (*visit)(void *context, const struct perk *perk, uint32_t count),
                       void *context);

/* "Boots ×2", "Last Ember (spent)" */
void summary_perk(struct text *text, const struct perk *perk, uint32_t count);

/* Adds a blank and a message, with a full stop unless it has its own mark. */
void summary_sentence(struct text *text, const struct text *message);

/* The command line that plays the same game: "shufflecrypt --seed 2BE569". */
void summary_call(struct text *text, const struct setup *setup, const char *command);

/* Where an unfinished run stands: "Floor 3, 12 gold, 54 turns, still alive". */
void summary_parting(struct text *text, const struct recording *recording);

/* "Replay by Ada". The name is escaped here, and may be empty. */
void summary_whose(struct text *text, const char *player);

/* "2026-12-25", in UTC as the daily is. */
void summary_date(struct text *text, int64_t seconds);

/* "random seeds", "the daily". */
const char *summary_category(enum category category);

/* A fault's message, without the folders of its path. */
const char *summary_short_fault(const struct fault *fault);

/* Makes the first letter a capital, from this offset on. */
void summary_capitalise(struct text *text, size_t offset);

#endif
