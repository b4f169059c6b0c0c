#include "frontend/curses/capabilities.h"

#include "engine/array.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

enum {
    DIRECT_COLOURS = 1 << 24,
};

/* Assumed when terminfo has no entry for TERM, since every recent terminal has them. */
static const struct {
    const char *name, *value;
} ansi_strings[] = {
    {"bold", "\033[1m"},    {"clear", "\033[H\033[2J"},     {"cub1", "\b"},
    {"cuf", "\033[%p1%dC"}, {"cup", "\033[%i%p1%d;%p2%dH"}, {"el", "\033[K"},
    {"rev", "\033[7m"},     {"rmam", "\033[?7l"},           {"rmcup", "\033[?1049l"},
    {"sgr0", "\033[m"},     {"smam", "\033[?7h"},           {"smcup", "\033[?1049h"},
    {"smul", "\033[4m"},
};

/* NULL when TERM has no entry. */
static TERMINAL *entry;

bool capabilities_load(void)
{
    int found = 0;
    del_curterm(entry);
    entry = setupterm(NULL, STDOUT_FILENO, &found) == OK ? cur_term : NULL;
    const bool prints_on_paper = entry == NULL && found == 1;
    return !prints_on_paper && capabilities_string("cup") != NULL &&
           capabilities_string("clear") != NULL;
}

bool capabilities_flag(const char *name)
{
    if (entry == NULL)
        return strcmp(name, "am") == 0 || strcmp(name, "msgr") == 0;
    return tigetflag(name) > 0;
}

const char *capabilities_string(const char *name)
{
    if (entry == NULL) {
        for (size_t row = 0; row < COUNT_OF(ansi_strings); row++)
            if (strcmp(name, ansi_strings[row].name) == 0)
                return ansi_strings[row].value;
        return NULL;
    }
    return tigetstr(name);
}

bool capabilities_are_ansi(void)
{
    return strncmp(capabilities_string("cup"), "\033[", 2) == 0;
}

static int32_t colour_count(void)
{
    if (entry == NULL)
        return 256;
    return capabilities_are_ansi() && capabilities_string("setaf") != NULL ? tigetnum("colors") : 0;
}

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value != NULL ? value : "";
}

/* SSH passes on TERM but not COLORTERM, so terminals with 24-bit colour are also known by name. */
static bool is_named_for_direct_colour(void)
{
    static const char *const names[] = {"alacritty", "contour",       "foot",
                                        "ghostty",   "kitty",         "rio",
                                        "wezterm",   "xterm-ghostty", "xterm-kitty"};
    const char *term = variable("TERM");
    for (size_t at = 0; at < COUNT_OF(names); at++) {
        const size_t length = strlen(names[at]);
        if (strncmp(term, names[at], length) == 0 && (term[length] == '\0' || term[length] == '-'))
            return true;
    }
    return false;
}

/* GNU screen passes on the outer terminal's COLORTERM and its answers, but not its colours. */
static bool is_in_gnu_screen(void)
{
    return variable("STY")[0] != '\0';
}

static bool announces_direct_colour(void)
{
    const char *announced = variable("COLORTERM");
    return !is_in_gnu_screen() && (strcmp(announced, "truecolor") == 0 ||
                                   strcmp(announced, "24bit") == 0 || is_named_for_direct_colour());
}

enum tier capabilities_tier(enum colour_choice choice, const struct probe *probe)
{
    static const enum tier chosen[] = {
        [COLOURS_TRUE] = TIER_DIRECT, [COLOURS_256] = TIER_256,   [COLOURS_16] = TIER_16,
        [COLOURS_8] = TIER_8,         [COLOURS_NONE] = TIER_NONE,
    };
    if (choice != COLOURS_AUTO)
        return chosen[choice];
    const int32_t count = colour_count();
    if (count < 8 || variable("NO_COLOR")[0] != '\0')
        return TIER_NONE;
    if (count >= DIRECT_COLOURS || announces_direct_colour() || probe->direct_colour)
        return TIER_DIRECT;
    return count >= 256 ? TIER_256 : count >= 16 ? TIER_16 : TIER_8;
}

void capabilities_add_questions(bool ascii, struct text *questions)
{
    const enum tier known = capabilities_tier(COLOURS_AUTO, &(struct probe){0});
    if (known != TIER_NONE && known != TIER_DIRECT && !is_in_gnu_screen())
        text_add(questions, "%s", PROBE_COLOUR);
    if (!ascii)
        text_add(questions, "%s", PROBE_WIDTH);
    text_add(questions, "%s", PROBE_MODES);
}

static void add_string(struct text *text, const char *name)
{
    const char *code = capabilities_string(name);
    while (code != NULL && *(code = capabilities_past_delays(code)) != '\0')
        text_add(text, "%s", (const char[]){*code++, '\0'});
}

void capabilities_enter_screen(struct text *codes)
{
    add_string(codes, "smcup");
    add_string(codes, "sgr0");
    text_add(codes, "%s", capabilities_are_ansi() ? "\033[?25h\033[?2004h" : "");
}

void capabilities_leave_screen(struct text *codes)
{
    text_add(codes, "%s", capabilities_are_ansi() ? "\033[?2004l\033[?25h" : "");
    add_string(codes, "sgr0");
    add_string(codes, "smam");
    add_string(codes, capabilities_string("rmcup") != NULL ? "rmcup" : "clear");
}

/*
 * Mode 1000 reports buttons, in the form that 1006 asks for where it is known, and never in 1016's
 * pixels. Mode 1004 tells which click only gave the window its focus.
 *
 * Without reports, mode 1007 would turn the wheel into arrow keys, so it is saved, reset and later
 * restored. Some terminals cannot restore a mode. So it is also set, unless the probe found it off.
 */
struct mode_codes capabilities_mouse_codes(bool mouse, const struct probe *probe)
{
    if (!capabilities_are_ansi())
        return (struct mode_codes){"", ""};
    if (mouse)
        return (struct mode_codes){"\033[?1016l\033[?1000h\033[?1006h\033[?1004h",
                                   "\033[?1004l\033[?1006l\033[?1000l"};
    return (struct mode_codes){"\033[?1007s\033[?1007l", probe->alternate_scroll_off
                                                             ? "\033[?1007r"
                                                             : "\033[?1007h\033[?1007r"};
}
