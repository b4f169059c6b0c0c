/* A struct's members as named text, so that one table both writes and reads a format. */
#ifndef STORE_RECORDING_FIELD_H
#define STORE_RECORDING_FIELD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "util/text.h"

enum field_type {
    FIELD_BOOL,
    FIELD_UINT8,
    FIELD_UINT32,
    FIELD_UINT64,
    FIELD_TIME,
    FIELD_HEX64,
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

/* Exactly sixteen digits, so that a value that was cut short is never taken for another. */
bool hex64_parse(const char *text, uint64_t *number);

#endif
