#include "curses/tailor.h"

#include "curses/abilities.h"
#include "curses/terminfo.h"
#include "engine/array.h"

#include <stdlib.h>
#include <term.h>

/*
 * ncurses sends both colours whenever either changes, and resets them after every frame. Here a
 * static terminfo variable remembers each colour, so that only a change is sent, and neither op nor
 * sgr0 touches them.
 */
#define IF_NEW(variable, sequence) "%?%p1%g" variable "%-%t%p1%P" variable sequence "%;"
#define FORGET_COLOURS "%{16777216}%PF%{16777216}%PB"
#define ATTRIBUTES_OFF "\033[22;24;27m"

#define BASIC(dim, bright) "\033[%?%p1%{8}%<%t" dim "%p1%d%e" bright "%p1%{8}%-%d%;m"
#define INDEXED(layer) "\033[" layer ";5;%p1%dm"
#define DIRECT(layer) "\033[" layer ";2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm"

static const struct {
    int32_t count;
    const char *foreground, *background;
} colourings[TIER_COUNT] = {
    [TIER_8] = {8, IF_NEW("F", BASIC("3", "9")), IF_NEW("B", BASIC("4", "10"))},
    [TIER_16] = {16, IF_NEW("F", BASIC("3", "9")), IF_NEW("B", BASIC("4", "10"))},
    [TIER_256] = {256, IF_NEW("F", INDEXED("38")), IF_NEW("B", INDEXED("48"))},
    [TIER_DIRECT] = {1 << 24, IF_NEW("F", DIRECT("38")), IF_NEW("B", DIRECT("48"))},
};

static const char *const kept_flags[] = {"am", "bce", "msgr"};

/*
 * ncurses spells out every way to move before it picks one, so it is given few. Inserting is there
 * only for the last cell of a terminal that cannot stop wrapping.
 */
static const char *const kept_strings[] = {
    "cup",  "cuf", "cub1", "clear", "el",   "ech",  "smam",
    "rmam", "ich", "bold", "rev",   "smul", "sgr0",
};

static void put_colours(struct terminfo *entry, enum tier tier)
{
    terminfo_put_number(entry, "colors", colourings[tier].count);
    terminfo_put_number(entry, "pairs", TAILOR_PAIRS);
    terminfo_put_string(entry, "setaf", colourings[tier].foreground);
    terminfo_put_string(entry, "setab", colourings[tier].background);
    terminfo_put_string(entry, "op", "");
    terminfo_put_string(entry, "sgr0", ATTRIBUTES_OFF);
    entry->direct_colour = tier == TIER_DIRECT;
}

SCREEN *tailor_screen(FILE *terminal, enum tier tier, int32_t width, int32_t height)
{
    struct terminfo entry = {0};
    for (size_t at = 0; at < COUNT_OF(kept_flags); at++)
        terminfo_put_flag(&entry, kept_flags[at], abilities_flag(kept_flags[at]));
    for (size_t at = 0; at < COUNT_OF(kept_strings); at++)
        terminfo_put_string(&entry, kept_strings[at], abilities_string(kept_strings[at]));
    if (tier != TIER_NONE)
        put_colours(&entry, tier);

    /* The terminal's own cnorm would also change the blink or shape that the player chose. */
    if (abilities_are_ansi()) {
        terminfo_put_string(&entry, "civis", "\033[?25l");
        terminfo_put_string(&entry, "cnorm", "\033[?25h");
    }

    /* The window may be wider than the canvas, so ncurses must not count on a line wrapping. */
    terminfo_put_flag(&entry, "xenl", true);
    terminfo_put_number(&entry, "cols", width);
    terminfo_put_number(&entry, "lines", height);
    use_env(false);

    struct text compiled = TEXT_OF_SIZE(TERMINFO_TEXT_BYTES);
    terminfo_add_compiled(&compiled, &entry);
    if (compiled.cut || setenv("TERMINFO", compiled.bytes, true) != 0)
        return NULL;
    return newterm(TERMINFO_NAME, terminal, stdin);
}

void tailor_forget_pen(void)
{
    tiparm(FORGET_COLOURS);
}
