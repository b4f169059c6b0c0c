/* --scores --json */
#include "app/runs/boards.h"
#include "cmd/game/reports.h"
#include "util/json.h"
#include "util/key.h"
#include "view/summary.h"

enum {
    VALUE_BYTES = 128,
    CONTROLS_FIRST = 0x80,
    CONTROLS_END = 0xA0,
};

/* A file's text may be anything, and JSON must be UTF-8 that is safe on a terminal. */
static void replace_bad_bytes(struct text *text)
{
    for (size_t at = 0; at < text->length;) {
        keycode key = 0;
        const int32_t length = (uint8_t)text->bytes[at] < CONTROLS_FIRST
                                   ? 1
                                   : keycode_decode(text->bytes + at, text->length - at, &key);

        if (length > 0 && (key < CONTROLS_FIRST || key >= CONTROLS_END))
            at += (size_t)length;
        else
            text->bytes[at++] = '?';
    }
}

static void put_field(struct json *json, const struct record_field *field,
                      const struct score *score)
{
    struct text value = TEXT_OF_SIZE(VALUE_BYTES);

    switch (field->type) {
    case FIELD_BOOL:
        json_put_boolean(json, field->name, field_number(field, score));
        break;
    case FIELD_UINT8:
    case FIELD_UINT32:
    case FIELD_OPTIONAL:
    case FIELD_UINT64:
    case FIELD_TIME:
        json_put_integer(json, field->name, field_number(field, score));
        break;
    default:
        field_format(field, score, &value);
        replace_bad_bytes(&value);
        json_put_string(json, field->name, value.bytes);
    }
}

static void put_board(struct json *json, const struct board *board)
{
    struct text day = TEXT_OF_SIZE(VALUE_BYTES);

    summary_date(&day, (int64_t)board->key.day * DAY_SECONDS);
    json_open_object(json, NULL);
    json_put_string(json, "mode", mode_name(board->key.mode));
    json_put_integer(json, "rules", board->key.rules);
    json_put_string(json, "category", category_name(board->key.category));
    if (board->key.day != 0)
        json_put_string(json, "day", day.bytes);
    json_put_integer(json, "total", board->total);
    if (board->own_rank > 0)
        json_put_integer(json, "own_rank", board->own_rank);
    json_open_array(json, "entries");
    for (size_t row = 0; row < board->count; row++) {
        json_open_object(json, NULL);
        json_put_integer(json, "rank", board_rank(board, row));
        for (size_t at = 0; at < score_field_count; at++)
            if (field_is_recorded(&score_fields[at], &board->rows[row]))
                put_field(json, &score_fields[at], &board->rows[row]);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

void print_boards_as_json(const struct boards *boards)
{
    struct json json = {.out = stdout};

    json_open_object(&json, NULL);
    json_open_array(&json, "boards");
    for (size_t at = 0; at < boards->count; at++)
        put_board(&json, &boards->list[at]);
    json_close_array(&json);
    json_close_object(&json);
}
