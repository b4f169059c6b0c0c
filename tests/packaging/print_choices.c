/* Prints the words that the program's tables allow, each after a command line that it completes. */
#include <stdio.h>

#include "bots/bot.h"
#include "engine/tower/rules.h"
#include "settings/settings.h"

int main(void)
{
    const struct tower_rules *const rules = tower_rules_numbered(mode_latest_rules(MODE_TOWER));

    for (const struct setting_row *row = setting_table; row < setting_table + setting_count;
         row++) {
        printf("shufflecrypt --set |%s\n", row->name);
        for (const char *const *value = row->values; *value != NULL; value++)
            printf("shufflecrypt --set %s=|%s\n", row->name, *value);
    }
    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        printf("shufflecrypt --mode=|%s\n", mode_name(mode));
    for (enum kit kit = 0; kit < KIT_COUNT; kit++)
        printf("shufflecrypt --kit |%s\n", rules->kits[kit].key);
    for (enum skill skill = 0; skill < SKILL_COUNT; skill++)
        printf("shufflecrypt-sim balance --bot |%s\n", skills[skill].name);
    return 0;
}
