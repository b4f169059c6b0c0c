/* A struct's members as named text, so that one table both writes and reads a format. */
#ifndef STORE_RECORDING_FIELD_H
#define STORE_RECORDING_FIELD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "util/text.h"

/* The end of the year 9999, which keeps every date printable. */
#define TIME_MAX UINT64_C(253402300799)

/* The value of a FIELD_OPTIONAL that was not recorded. */
#define UNRECORDED UINT32_MAX

enum field_type {
    FIELD_BOOL,
    FIELD_UINT8,
    FIELD_UINT32,
    FIELD_OPTIONAL, /* a uint32_t that older lines lack */
    FIELD_UINT64,
    FIELD_TIME,
    FIELD_HEX64,
    FIELD_NONCE, /* the same, but older lines lack it, and it is then 0 */
    FIELD_SEED,
    FIELD_MODE,
    FIELD_ORIGIN,
    FIELD_RESULT,
    FIELD_TEXT,
};

struct record_field {
    const char *name;
    enum field_type type;
    uint32_t offset, size;
    bool required;
};

#define FIELD_AT(record, member) offsetof(record, member), sizeof(((record *)NULL)->member)

/* Control characters in a text become '?', so that it cannot end its field or line. */
void field_format(const struct record_field *field, const void *record, struct text *text);
bool field_parse(const struct record_field *field, const char *value, void *record);

/* For any type but FIELD_TEXT. Setting fails if the number is out of the type's range. */
int64_t field_number(const struct record_field *field, const void *record);
bool field_set_number(const struct record_field *field, void *record, int64_t number);

/* The value of a field that older lines lack. */
static inline int64_t field_default(const struct record_field *field)
{
    return field->type == FIELD_OPTIONAL ? (int64_t)UNRECORDED : 0;
}

static inline bool field_is_recorded(const struct record_field *field, const void *record)
{
    return (field->type != FIELD_OPTIONAL && field->type != FIELD_NONCE) ||
           field_number(field, record) != field_default(field);
}

/* Exactly sixteen digits, so that a value that was cut short is never taken for another. */
bool hex64_parse(const char *text, uint64_t *number);

#endif
