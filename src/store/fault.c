#include "store/fault.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

bool fault_set(struct fault *fault, enum fault_kind kind, const char *path, uint64_t line,
               const char *format, ...)
{
    struct text raw = TEXT_OF_SIZE(FAULT_REASON_BYTES);
    struct text reason = text_in(fault->reason, sizeof fault->reason);
    struct text message = text_in(fault->message, sizeof fault->message);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&raw, format, arguments);
    va_end(arguments);

    fault->kind = kind;
    text_add_escaped(&reason, raw.bytes);
    text_add_escaped(&message, path);
    if (line > 0)
        text_add(&message, ":%" PRIu64, line);
    text_add(&message, "%s%s", message.length > 0 ? ": " : "", reason.bytes);
    return false;
}

bool fault_from_errno(struct fault *fault, const char *path)
{
    enum fault_kind kind = errno == ENOENT ? FAULT_MISSING : FAULT_SYSTEM;

    return fault_set(fault, kind, path, 0, "%s",
                     errno == EFBIG ? "The limit on disk use has been reached" : strerror(errno));
}

bool fault_advise(struct fault *fault, const char *mend)
{
    const size_t length = strlen(fault->message);
    struct text rest = text_in(fault->message + length, sizeof fault->message - length);

    text_add(&rest, "; %s", mend);
    return false;
}
