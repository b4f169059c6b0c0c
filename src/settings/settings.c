#include "settings/settings.h"

#include <ctype.h>
#include <string.h>

#include "engine/array.h"
#include "engine/name.h"
#include "util/text.h"

#define FIELD(name) offsetof(struct settings, name)

enum {
    SETTING_NAME_BYTES = 32,
};

static const char *const switches[] = {"off", "on", NULL};
static const char *const themes[] = {"default", "high-contrast", "colour-blind", NULL};
static const char *const colours[] = {"auto", "24-bit", "256", "16", "8", "none", NULL};
static const char *const tiles[] = {"auto", "1x1", "2x1", "3x1.5", "4x2", "5x2.5", "6x3", NULL};
static const char *const touches[] = {"auto", "on", "off", NULL};
static const char *const hearts[] = {"0", "1", "2", "3", "4", "5", NULL};

const struct setting_row setting_table[] = {
    {"theme", "Display", "Theme", "The default colours, high contrast, or colour-blind safe.",
     FIELD(theme), themes, THEME_DEFAULT},
    {"colours", NULL, "Colours", "How many colours to use. Auto asks the terminal.", FIELD(colours),
     colours, COLOURS_AUTO},
    {"tiles", NULL, "Tile size", "The largest tile to draw. Auto fills the window.", FIELD(tiles),
     tiles, TILES_AUTO},
    {"ascii", NULL, "ASCII only", "For fonts that lack the symbols, or draw them too wide.",
     FIELD(ascii), switches, false},
    {"reduced_motion", NULL, "Reduced motion", "No flashes, fades or moving things.",
     FIELD(reduced_motion), switches, false},
    {"plain", NULL, "Plain mode", "Line by line, for screen readers, from the next launch.",
     FIELD(plain), switches, false},
    {"tips", NULL, "Tips", "A line of advice the first time that it is needed.", FIELD(tips),
     switches, true},

    {"repeat_guard", "Input", "Repeat guard",
     "Stops a held key at harm or a new floor, and asks before a fatal move.", FIELD(repeat_guard),
     switches, true},
    {"mouse", NULL, "Mouse", "Clicks and taps. Off leaves the mouse to select text.", FIELD(mouse),
     switches, true},
    {"touch", NULL, "Touch pad", "Buttons on the screen. Auto shows them under 60 columns.",
     FIELD(touch), touches, TOUCH_AUTO},

    {"gentle", "Assists (an assisted run ranks apart)", "Gentle preset",
     "Traps, hints, undo and at least two extra hearts, together.", FIELD(gentle), switches, false},
    {"show_traps", NULL, "Show traps", "Marks the moves that leave no safe move after them.",
     FIELD(show_traps), switches, false},
    {"hints", NULL, "Hints", "The hint key shows the solver's next move.", FIELD(hints), switches,
     false},
    {"undo", NULL, "Undo", "The undo key takes back a move, even a fatal one.", FIELD(undo),
     switches, false},
    {"extra_hearts", NULL, "Extra hearts", "More HP, from now on.", FIELD(extra_hearts), hearts, 0},

    {"unlock_all", "Progress", "Unlock everything", "Opens every kit, rung and codex entry.",
     FIELD(unlock_all), switches, false},
};

const size_t setting_count = COUNT_OF(setting_table);

/* Other ways to write a name or a value, in the form that `normalise` gives. */
static const struct {
    const char *typed, *meant;
} synonyms[] = {
    {"yes", "on"},
    {"true", "on"},
    {"1", "on"},
    {"no", "off"},
    {"false", "off"},
    {"0", "off"},
    {"off", "none"},
    {"off", "0"},
    {"colors", "colours"},
    {"truecolor", "24bit"},
    {"colorblind", "colourblind"},
};

struct name {
    char text[SETTING_NAME_BYTES];
};

/* Lower case, without the marks that people put between words. */
static struct name normalise(const char *typed)
{
    struct name name = {0};

    for (size_t length = 0; *typed != '\0' && length + 1 < sizeof name.text; typed++)
        if (strchr("-_ .", *typed) == NULL || !isalnum((unsigned char)typed[1]) || length == 0)
            name.text[length++] = name_fold(*typed);
    return name;
}

bool settings_word_means(const char *typed, const char *proper)
{
    const struct name left = normalise(typed);
    const struct name right = normalise(proper);

    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        if (strcmp(left.text, synonyms[i].typed) == 0 && strcmp(right.text, synonyms[i].meant) == 0)
            return true;
    return strcmp(left.text, right.text) == 0;
}

uint8_t setting_get(const struct settings *settings, const struct setting_row *row)
{
    return ((const uint8_t *)settings)[row->offset];
}

void setting_put(struct settings *settings, const struct setting_row *row, uint8_t value)
{
    ((uint8_t *)settings)[row->offset] = value;
}

uint8_t setting_value_count(const struct setting_row *row)
{
    uint8_t count = 1;

    while (row->values[count] != NULL)
        count++;
    return count;
}

void settings_reset(struct settings *settings)
{
    for (size_t i = 0; i < setting_count; i++)
        setting_put(settings, &setting_table[i], setting_table[i].initial);
    keymap_reset(&settings->keymap);
}

void settings_say_key_name(struct text *text, enum command command)
{
    text_add(text, "key_");
    for (const char *letter = command_table[command].name; *letter != '\0'; letter++)
        text_add(text, "%c", *letter == '-' ? '_' : *letter);
}

static bool assign_value(struct settings *settings, const struct setting_row *row,
                         const char *value, struct text *problem)
{
    const uint8_t count = setting_value_count(row);

    for (uint8_t i = 0; i < count; i++) {
        if (settings_word_means(value, row->values[i])) {
            setting_put(settings, row, i);
            return true;
        }
    }
    text_add(problem, "%s cannot be \"", row->name);
    text_add_escaped(problem, value);
    text_add(problem, "\": use %s", row->values[0]);
    for (uint8_t i = 1; i < count; i++)
        text_add(problem, "%s%s", i + 1 < count ? ", " : " or ", row->values[i]);
    return false;
}

bool settings_assign(struct settings *settings, const char *name, const char *value,
                     struct text *problem)
{
    struct nearest nearest = {.typed = name};
    struct name key_names[COMMAND_COUNT];

    for (size_t i = 0; i < setting_count; i++)
        if (settings_word_means(name, setting_table[i].name))
            return assign_value(settings, &setting_table[i], value, problem);
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        struct text key_name = text_in(key_names[command].text, SETTING_NAME_BYTES);

        settings_say_key_name(&key_name, command);
        if (settings_word_means(name, key_name.bytes))
            return keymap_read(&settings->keymap, command, value, problem);
    }

    for (size_t i = 0; i < setting_count; i++)
        nearest_offer(&nearest, setting_table[i].name);
    for (enum command command = 0; command < COMMAND_COUNT; command++)
        nearest_offer(&nearest, key_names[command].text);
    text_add(problem, "no setting is called \"");
    text_add_escaped(problem, name);
    text_add(problem, "\"");
    if (nearest.name != NULL)
        text_add(problem, ": did you mean %s?", nearest.name);
    return false;
}
