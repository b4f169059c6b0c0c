#include "store/recording/field.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "engine/game.h"
#include "engine/seed.h"
#include "store/recording/recording.h"
#include "util/text.h"

static void add_without_controls(struct text *text, const char *words)
{
    size_t start = text->length;

    text_add(text, "%s", words);
    for (size_t at = start; at < text->length; at++)
        if ((uint8_t)text->bytes[at] < ' ' || text->bytes[at] == '\x7f')
            text->bytes[at] = '?';
}

void field_format(const struct record_field *field, const void *record, struct text *text)
{
    const void *member = (const char *)record + field->offset;

    switch (field->type) {
    case FIELD_BOOL:
        text_add(text, "%s", *(const bool *)member ? "1" : "0");
        break;
    case FIELD_UINT8:
        text_add(text, "%" PRIu8, *(const uint8_t *)member);
        break;
    case FIELD_UINT32:
    case FIELD_OPTIONAL:
        text_add(text, "%" PRIu32, *(const uint32_t *)member);
        break;
    case FIELD_UINT64:
    case FIELD_TIME:
        text_add(text, "%" PRIu64, *(const uint64_t *)member);
        break;
    case FIELD_HEX64:
    case FIELD_NONCE:
        text_add(text, "%016" PRIx64, *(const uint64_t *)member);
        break;
    case FIELD_SEED:
        text_add(text, SEED_FORMAT, *(const uint32_t *)member);
        break;
    case FIELD_MODE:
        text_add(text, "%s", mode_name(*(const enum mode *)member));
        break;
    case FIELD_ORIGIN:
        text_add(text, "%s", origin_name(*(const enum origin *)member));
        break;
    case FIELD_RESULT:
        text_add(text, "%s", result_name(*(const enum result *)member));
        break;
    case FIELD_TEXT:
        add_without_controls(text, member);
        break;
    }
}

bool hex64_parse(const char *text, uint64_t *number)
{
    if (strspn(text, "0123456789abcdefABCDEF") != 16 || text[16] != '\0')
        return false;
    *number = strtoull(text, NULL, 16);
    return true;
}

bool field_parse(const struct record_field *field, const char *value, void *record)
{
    void *member = (char *)record + field->offset;
    uint32_t small = 0;
    bool parsed = false;

    switch (field->type) {
    case FIELD_BOOL:
        parsed = number_parse(value, 0, 1, &small);
        *(bool *)member = small == 1;
        break;
    case FIELD_UINT8:
        parsed = number_parse(value, 0, UINT8_MAX, &small);
        *(uint8_t *)member = (uint8_t)small;
        break;
    case FIELD_UINT32:
    case FIELD_OPTIONAL:
        return number_parse(value, 0, UINT32_MAX, member);
    case FIELD_UINT64:
        return number_parse_wide(value, 0, INT64_MAX, member);
    case FIELD_TIME:
        return number_parse_wide(value, 0, TIME_MAX, member);
    case FIELD_HEX64:
    case FIELD_NONCE:
        return hex64_parse(value, member);
    case FIELD_SEED:
        /* A seed that lost a digit, or had one damaged, must not pass for another. */
        return strlen(value) == 6 && strspn(value, "0123456789abcdefABCDEFxX#") == 6 &&
               seed_parse(value, member);
    case FIELD_MODE:
        return mode_from_name(value, member);
    case FIELD_ORIGIN:
        return origin_from_name(value, member);
    case FIELD_RESULT:
        return result_from_name(value, member);
    case FIELD_TEXT:
        parsed = strlen(value) < field->size;
        if (parsed)
            memcpy(member, value, strlen(value) + 1);
        break;
    }
    return parsed;
}

int64_t field_number(const struct record_field *field, const void *record)
{
    const void *member = (const char *)record + field->offset;
    uint32_t middling = 0;

    if (field->size == sizeof(uint8_t))
        return *(const uint8_t *)member;
    if (field->size == sizeof(int64_t))
        return *(const int64_t *)member;
    memcpy(&middling, member, sizeof middling);
    return middling;
}

bool field_set_number(const struct record_field *field, void *record, int64_t number)
{
    static const uint64_t ends[FIELD_TEXT + 1] = {
        [FIELD_BOOL] = 2,          [FIELD_TIME] = TIME_MAX + 1,   [FIELD_SEED] = SEED_MAX + 1,
        [FIELD_MODE] = MODE_COUNT, [FIELD_ORIGIN] = ORIGIN_COUNT, [FIELD_RESULT] = RESULT_COUNT,
    };
    void *member = (char *)record + field->offset;

    if (ends[field->type] != 0 && (uint64_t)number >= ends[field->type])
        return false;
    if (field->size == sizeof(uint8_t))
        *(uint8_t *)member = (uint8_t)number;
    else if (field->size == sizeof(int64_t))
        *(int64_t *)member = number;
    else
        memcpy(member, &(uint32_t){(uint32_t)number}, sizeof(uint32_t));
    return true;
}
