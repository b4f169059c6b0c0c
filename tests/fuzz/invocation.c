/* What a player types or pastes into "Enter a seed". */
#include "fuzz/target.h"

#include <stdlib.h>

#include "engine/seed.h"
#include "util/invocation.h"

enum {
    WHY_BYTES = 128,
};

void fuzz_invocation(const uint8_t *bytes, size_t length)
{
    char *const text = string_of(bytes, length);
    struct text why = TEXT_OF_SIZE(WHY_BYTES);
    struct invocation invocation;
    uint32_t seed = 0;
    const bool is_seed = seed_parse(text, &seed);

    if (invocation_read(text, &invocation, &why)) {
        const struct setup *const setup = &invocation.setup;

        require(setup->seed <= SEED_MAX && (!is_seed || setup->seed == seed));
        require(setup->mode < MODE_COUNT && setup->rules <= mode_latest_rules(setup->mode));
        require(invocation.day == 0 || invocation.day >= FIRST_DAY);
        require(setup->kit < KIT_COUNT && setup->rung < RUNG_COUNT);
        require(setup->mode == MODE_TOWER || (setup->kit == 0 && setup->rung == 0));
    } else {
        require(!is_seed && why.length > 0 && !why.cut && is_harmless(why.bytes));
    }
    free(text);
}
