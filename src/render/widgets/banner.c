#include "render/widgets/widgets.h"

#include <string.h>

#include "engine/array.h"
#include "render/colour.h"

enum {
    FONT_HEIGHT = 6,
};

/* Only the letters of the titles are drawn. Each is followed by a blank column. */
static const char alphabet[] = "CDEINORTUVY";

struct font {
    int32_t pitch;
    const char *rows[FONT_HEIGHT];
};

/* clang-format off */
static const struct font bold = {7, {
    " ##### #####  ###### ###### ##  ##  ####  #####  ###### ##  ## ##  ## ##  ## ",
    "##     ##  ## ##       ##   ### ## ##  ## ##  ##   ##   ##  ## ##  ## ##  ## ",
    "##     ##  ## #####    ##   ###### ##  ## ##  ##   ##   ##  ## ##  ##  ####  ",
    "##     ##  ## ##       ##   ## ### ##  ## #####    ##   ##  ## ##  ##   ##   ",
    "##     ##  ## ##       ##   ##  ## ##  ## ##  ##   ##   ##  ##  ####    ##   ",
    " ##### #####  ###### ###### ##  ##  ####  ##  ##   ##    ####    ##     ##   ",
}};

static const struct font thin = {4, {
    "### ##  ### ### ### ### ##  ### # # # # # # ",
    "#   # # #    #  # # # # # #  #  # # # # # # ",
    "#   # # ##   #  # # # # ##   #  # # # #  #  ",
    "#   # # #    #  # # # # # #  #  # # # #  #  ",
    "### ##  ### ### # # ### # #  #  ###  #   #  ",
    "                                            ",
}};
/* clang-format on */

struct style {
    const struct font *font;
    int32_t scale;
    bool stacked; /* a word to a line */
};

static const struct style styles[] = {
    {&bold, 2, false},
    {&bold, 1, false},
    {&thin, 1, false},
    {&thin, 1, true},
};

/* Without half blocks, a pixel takes a whole cell. */
static int32_t pixels_in_row(const struct draw_context *context)
{
    return context_has_pixels(context) ? 2 : 1;
}

static int32_t line_height(const struct draw_context *context, struct style style)
{
    return FONT_HEIGHT * style.scale / pixels_in_row(context);
}

static int32_t line_length(struct style style, const char *title)
{
    return (int32_t)strcspn(title, style.stacked ? " " : "");
}

static int32_t line_width(struct style style, int32_t length)
{
    return (length * style.font->pitch - 1) * style.scale;
}

static const char *next_line(struct style style, const char *title)
{
    title += line_length(style, title);
    return *title == ' ' ? title + 1 : title;
}

static int32_t height_in(const struct draw_context *context, struct style style, const char *title,
                         struct box space)
{
    int32_t height = 0;

    for (; *title != '\0'; title = next_line(style, title)) {
        height += line_height(context, style);
        if (height > space.height || line_width(style, line_length(style, title)) > space.width)
            return 0;
    }
    return height;
}

static const struct style *largest_style(const struct draw_context *context, const char *title,
                                         struct box space)
{
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        if (height_in(context, styles[i], title, space) > 0)
            return &styles[i];
    }
    return NULL;
}

int32_t banner_height(const struct draw_context *context, const char *title, struct box space)
{
    const struct style *style = largest_style(context, title, space);

    return style == NULL ? 0 : height_in(context, *style, title, space);
}

static bool is_lit(struct style style, const char *line, int32_t x, int32_t y)
{
    const int32_t pitch = style.font->pitch;
    const char *letter = strchr(alphabet, line[x / style.scale / pitch]);

    return letter != NULL && style.font->rows[y / style.scale][(letter - alphabet) * pitch +
                                                               x / style.scale % pitch] == '#';
}

static void draw_line(struct draw_context *context, struct style style, const char *line,
                      struct box box, enum ink ink)
{
    const int32_t pixels = pixels_in_row(context);

    for (int32_t y = 0; y < box.height; y++) {
        struct cell *row = canvas_row(context->canvas, box.y + y) + box.x;
        const uint32_t colour = colour_mix(context->tier, pen_of(context, ink, ink).foreground,
                                           colour_of(context, INK_TITLE), 100 * y / box.height);

        for (int32_t x = 0; x < box.width; x++) {
            const bool upper = is_lit(style, line, x, y * pixels);
            const bool lower = is_lit(style, line, x, y * pixels + pixels - 1);

            if (upper || lower)
                row[x] = (struct cell){colour, row[x].background,
                                       glyph_or(context, glyph_of_halves(upper, lower), '#'), 0};
        }
    }
}

void draw_banner(struct draw_context *context, const char *title, struct box space, enum ink ink)
{
    const struct style *style = largest_style(context, title, space);

    if (style == NULL)
        return;
    for (space.height = line_height(context, *style); *title != '\0'; space.y += space.height) {
        const int32_t width = line_width(*style, line_length(*style, title));

        draw_line(context, *style, title, box_centred(space, width, space.height), ink);
        title = next_line(*style, title);
    }
}
