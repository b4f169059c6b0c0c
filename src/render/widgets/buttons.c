#include "render/widgets/widgets.h"

#include "render/writing.h"

enum {
    OUTLINED_HEIGHT = 3,
    TOUCH_WIDTH_MOST = 76,
};

static bool shows_key(struct button_rows buttons, uint32_t i)
{
    return buttons.with_keys && buttons.list[i].key[0] != '\0';
}

static int32_t words_width(const struct draw_context *context, struct button_rows buttons,
                           uint32_t i)
{
    const struct button *button = &buttons.list[i];

    return writing_width(context, button->label) +
           (shows_key(buttons, i) ? writing_width(context, button->key) + 1 : 0);
}

/* Returns the row for the label. */
static struct box draw_blank_button(struct draw_context *context, struct box box,
                                    enum command command)
{
    const struct pen pen = pen_of(context, INK_FRAME, INK_BUTTON);

    if (box.height >= OUTLINED_HEIGHT) {
        paint_window(context, box, pen_of(context, INK_FRAME, INK_BACKDROP));
    } else {
        paint_cell(context, box.x, box.y, cell_of(pen, '['));
        paint_cell(context, box_right(box) - 1, box.y, cell_of(pen, ']'));
    }

    const struct box inside = box_inset(box, 1, box.height / 2);

    paint_fill(context, inside, cell_of(pen, ' '));
    context_add_command(context, box, command);
    return inside;
}

static void draw_button(struct draw_context *context, struct button_rows buttons, uint32_t i,
                        struct box box)
{
    const struct button *button = &buttons.list[i];
    const struct pen pen = pen_of(context, INK_TEXT, INK_BUTTON);
    struct box rest = box_centred(draw_blank_button(context, box, button->command),
                                  words_width(context, buttons, i), 1);

    if (shows_key(buttons, i)) {
        write_on(context, &rest, pen_bold(context, pen_of(context, INK_KEY, INK_BUTTON)),
                 button->key);
        write_on(context, &rest, pen, " ");
    }
    write_on(context, &rest, pen, button->label);
}

struct row_of_buttons {
    uint32_t first, end;
    int32_t width, height;
    int32_t padding; /* inside each button, and between two */
};

static struct row_of_buttons row_from(const struct draw_context *context,
                                      struct button_rows buttons, uint32_t first, int32_t width)
{
    const bool outlined = first < buttons.outlined;
    const uint32_t last = outlined ? buttons.outlined : buttons.count;
    struct row_of_buttons row = {first, first, 0, outlined ? OUTLINED_HEIGHT : 1, 0};

    for (; row.end < last; row.end++) {
        const int32_t wider = row.width + words_width(context, buttons, row.end) + 2;

        if (wider > width && row.end > first)
            break;
        row.width = wider;
    }

    const int32_t padded = row.width + 3 * (int32_t)(row.end - first) - 1;

    if (padded <= width) {
        row.width = padded;
        row.padding = 1;
    }
    return row;
}

int32_t buttons_height(const struct draw_context *context, struct button_rows buttons,
                       int32_t width)
{
    int32_t height = 0;

    for (struct row_of_buttons row = {0}; row.end < buttons.count; height += row.height)
        row = row_from(context, buttons, row.end, width);
    return height;
}

void draw_buttons(struct draw_context *context, struct button_rows buttons, struct box box)
{
    for (struct row_of_buttons row = {0}; row.end < buttons.count;) {
        row = row_from(context, buttons, row.end, box.width);
        if (row.height > box.height)
            return;

        struct box place = {box.x + (box.width - row.width) / 2, box.y, 0, row.height};

        for (uint32_t i = row.first; i < row.end; i++) {
            place.width = words_width(context, buttons, i) + 2 + 2 * row.padding;
            draw_button(context, buttons, i, place);
            place.x += place.width + row.padding;
        }
        box = box_below(box, row.height);
    }
}

/* Draws the arrows as a cross, an upturned T or a line, as height allows. Returns the width. */
static int32_t draw_pad(struct draw_context *context, struct box box)
{
    static const char *const arrows[DIRECTION_COUNT] = {"↑", "↓", "←", "→"};
    static const struct point shapes[][DIRECTION_COUNT] = {
        {{1, 0}, {2, 0}, {0, 0}, {3, 0}},
        {{1, 0}, {1, 1}, {0, 1}, {2, 1}},
        {{1, 0}, {1, 2}, {0, 1}, {2, 1}},
    };
    const int32_t height = box.height > OUTLINED_HEIGHT ? OUTLINED_HEIGHT : 1;
    const struct point *places = shapes[box.height / height - 1];
    const int32_t width = (height == 1 ? 3 : 5) + (box.width >= 44 ? 2 : 0);

    for (int32_t i = 0; i < DIRECTION_COUNT; i++) {
        const struct box button = {box.x + places[i].x * width, box.y + places[i].y * height, width,
                                   height};

        write_line(context, draw_blank_button(context, button, (enum command)(COMMAND_UP + i)),
                   ALIGN_CENTRE, pen_bold(context, pen_of(context, INK_TEXT, INK_BUTTON)),
                   arrows[i]);
    }
    return (places[DIRECTION_RIGHT].x + 1) * width;
}

void draw_touch(struct draw_context *context, const struct view *view, struct box box)
{
    if (box.height == 0)
        return;
    box = box_centred(box, lesser(box.width, TOUCH_WIDTH_MOST), box.height);

    const int32_t pad_width = draw_pad(context, box);
    struct box rest = {box.x + pad_width, box.y, box.width - pad_width, box.height};
    struct button_rows buttons = {view->buttons, view->button_count, view->button_count, false};

    while (buttons.outlined > 0 && buttons_height(context, buttons, rest.width) > rest.height)
        buttons.outlined--;
    rest =
        box_below(rest, greater(0, rest.height - buttons_height(context, buttons, rest.width)) / 2);
    draw_buttons(context, buttons, rest);
}
