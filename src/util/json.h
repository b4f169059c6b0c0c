/* Writes one JSON value as one line. `key` is NULL for the outermost value and inside arrays. */
#ifndef UTIL_JSON_H
#define UTIL_JSON_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Start with `struct json json = {.out = file}`. */
struct json {
    FILE *out;
    uint32_t depth;
    bool needs_comma;
};

void json_open_object(struct json *json, const char *key);
void json_close_object(struct json *json);
void json_open_array(struct json *json, const char *key);
void json_close_array(struct json *json);

/* The value must be UTF-8. */
void json_put_string(struct json *json, const char *key, const char *value);
void json_put_integer(struct json *json, const char *key, int64_t value);
void json_put_boolean(struct json *json, const char *key, bool value);
void json_put_null(struct json *json, const char *key);

/* Writes null for a value that is not finite. */
void json_put_real(struct json *json, const char *key, double value);

#endif
