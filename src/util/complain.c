#include "config.h"

#include "util/complain.h"

#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    COMPLAINT_BYTES = 2048,
};

static const char *current_name = "shufflecrypt";

/*
 * A closed stream's number would go to the next file opened, and the output into a recording.
 * Its stand-in is open the wrong way round, so that using the stream still fails.
 */
static void hold_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0 &&
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY) != stream)
            exit(EXIT_FAILED);
    }
}

void program_begin(const char *name)
{
    current_name = name;
    hold_closed_streams();
    /* Only the character set: files and JSON need the C locale's numbers. */
    setlocale(LC_CTYPE, "");
}

void program_print_version(void)
{
    printf("%s %s\n", current_name, PACKAGE_VERSION);
}

enum exit_status program_end(enum exit_status status)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    complain("cannot write the output: %s", strerror(errno));
    return status == EXIT_OK ? EXIT_FAILED : status;
}

PRINTF_LIKE(1, 0) static void print_complaint(const char *format, va_list arguments)
{
    struct text message = TEXT_OF_SIZE(COMPLAINT_BYTES);
    struct text escaped = TEXT_OF_SIZE(COMPLAINT_BYTES);

    text_add_list(&message, format, arguments);
    text_add_escaped(&escaped, message.bytes);
    fprintf(stderr, "%s: %s%s\n", current_name, escaped.bytes,
            message.cut || escaped.cut ? "..." : "");
}

void complain(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    print_complaint(format, arguments);
    va_end(arguments);
}

void die(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    print_complaint(format, arguments);
    va_end(arguments);
    exit(EXIT_FAILED);
}

void die_usage(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    print_complaint(format, arguments);
    va_end(arguments);
    exit(EXIT_WRONG_CALL);
}
