#include <string.h>

#include "term/modes.h"
#include "util/text.h"

enum {
    REQUEST_BYTES = 2048,
};

static void add_base64(struct text *out, const uint8_t *bytes, size_t length)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    for (size_t at = 0; at < length; at += 3) {
        uint32_t bits = 0;

        for (size_t i = 0; i < 3; i++)
            bits = bits << 8 | (at + i < length ? bytes[at + i] : 0U);
        for (size_t i = 0; i < 4; i++)
            text_add(out, "%c", at + i <= length ? digits[bits >> (18 - 6 * i) & 63] : '=');
    }
}

void modes_copy(const char *text)
{
    struct text request = TEXT_OF_SIZE(REQUEST_BYTES);

    text_add(&request, "\033]52;c;");
    add_base64(&request, (const uint8_t *)text, strlen(text));
    text_add(&request, "\a");
    if (!request.cut)
        modes_send(request.bytes);
}
