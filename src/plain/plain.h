/* The line-by-line front end, for screen readers, braille displays, dumb terminals and pipes. */
#ifndef PLAIN_PLAIN_H
#define PLAIN_PLAIN_H

#include "app/sitting.h"
#include "util/complain.h"

/* Returns when the sitting is over, at the end of input, on a hang-up and on a signal. */
enum exit_status plain_run(struct sitting *sitting);

#endif
