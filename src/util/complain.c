#include "util/complain.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

enum {
    COMPLAINT_BYTES = 2048,
};

static const char *current_name = "shufflecrypt";

void program_begin(const char *name)
{
    current_name = name;
    /* Only the character set: files and JSON need the C locale's numbers. */
    setlocale(LC_CTYPE, "");
}

const char *program_name(void)
{
    return current_name;
}

enum exit_status program_end(enum exit_status status)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    complain("cannot write the output: %s", strerror(errno));
    return status == EXIT_OK ? EXIT_FAILED : status;
}

void complain(const char *format, ...)
{
    struct text message = TEXT_OF_SIZE(COMPLAINT_BYTES);
    struct text escaped = TEXT_OF_SIZE(COMPLAINT_BYTES);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&message, format, arguments);
    va_end(arguments);
    text_add_escaped(&escaped, message.bytes);
    fprintf(stderr, "%s: %s%s\n", current_name, escaped.bytes,
            message.cut || escaped.cut ? "..." : "");
}
