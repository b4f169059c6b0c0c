#include "util/json.h"

#include <inttypes.h>
#include <math.h>

static void write_string(FILE *out, const char *text)
{
    putc('"', out);
    for (; *text != '\0'; text++) {
        const uint8_t byte = (uint8_t)*text;

        if (byte == '"' || byte == '\\')
            fprintf(out, "\\%c", byte);
        else if (byte < ' ' || byte == 0x7F)
            fprintf(out, "\\u%04X", byte);
        else
            putc(byte, out);
    }
    putc('"', out);
}

static void begin_value(struct json *json, const char *key)
{
    if (json->needs_comma)
        putc(',', json->out);
    if (key != NULL) {
        write_string(json->out, key);
        putc(':', json->out);
    }
    json->needs_comma = true;
}

static void open_with(struct json *json, const char *key, char bracket)
{
    begin_value(json, key);
    putc(bracket, json->out);
    json->depth++;
    json->needs_comma = false;
}

static void close_with(struct json *json, char bracket)
{
    putc(bracket, json->out);
    json->needs_comma = --json->depth > 0;
    if (json->depth == 0)
        putc('\n', json->out);
}

void json_open_object(struct json *json, const char *key)
{
    open_with(json, key, '{');
}

void json_close_object(struct json *json)
{
    close_with(json, '}');
}

void json_open_array(struct json *json, const char *key)
{
    open_with(json, key, '[');
}

void json_close_array(struct json *json)
{
    close_with(json, ']');
}

void json_put_string(struct json *json, const char *key, const char *value)
{
    begin_value(json, key);
    write_string(json->out, value);
}

void json_put_integer(struct json *json, const char *key, int64_t value)
{
    begin_value(json, key);
    fprintf(json->out, "%" PRId64, value);
}

void json_put_boolean(struct json *json, const char *key, bool value)
{
    begin_value(json, key);
    fputs(value ? "true" : "false", json->out);
}

void json_put_null(struct json *json, const char *key)
{
    begin_value(json, key);
    fputs("null", json->out);
}

void json_put_real(struct json *json, const char *key, double value)
{
    begin_value(json, key);
    if (isfinite(value))
        fprintf(json->out, "%.9g", value);
    else
        fputs("null", json->out);
}
