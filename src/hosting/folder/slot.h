/*
 * Locks on single bytes of a file. The kernel keeps them across exec and drops them when their
 * process ends, however it ends. It also drops them when that process closes any descriptor of the
 * file, so a holder must never open the file a second time.
 */
#ifndef HOSTING_FOLDER_SLOT_H
#define HOSTING_FOLDER_SLOT_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#include "hosting/folder/path.h"

/* Opens the file, making it if need be. Gives -1 on failure. */
int slots_open(struct host_path spot);

/* As slots_open, and waits for slot 0. Close the descriptor to let go. */
int slots_enter(struct host_path spot);

/* Closes the descriptor and leaves errno as it was. */
void slots_leave(int file);

bool slot_take(int file, uint32_t slot);
void slot_release(int file, uint32_t slot);

/* Whether another process holds the slot. `holder` may be NULL, and is 0 where it is unknown. */
bool slot_is_held(int file, uint32_t slot, pid_t *holder);

#endif
