/* What a player asked for after `ssh HOST --`, matched against a list. No shell ever sees it. */
#ifndef HOSTING_LOGIN_REQUEST_H
#define HOSTING_LOGIN_REQUEST_H

#include <stdbool.h>
#include <stddef.h>

#include "util/text.h"

enum {
    REQUEST_BYTES_MAX = 512,
    REQUEST_OPTIONS_MAX = 16,
    REQUEST_OPTION_BYTES = 96,
};

/* Of several options, the one furthest down this list decides. */
enum request_kind {
    REQUEST_PLAY,
    REQUEST_WATCH,
    REQUEST_PRINT,
    REQUEST_HELP,
};

struct ssh_request {
    enum request_kind kind;
    bool plain;
    size_t count;
    /* Each is "--NAME" or "--NAME=VALUE", with a name from the list and a checked value. */
    char options[REQUEST_OPTIONS_MAX][REQUEST_OPTION_BYTES];
};

/* Has no effect but on its arguments. `why` may quote the command, so escape it to print it. */
bool request_match(const char *command, struct ssh_request *request, struct text *why);

/* One line for each option on the list, and one on the words that need no dashes. */
void request_describe(struct text *help);

#endif
