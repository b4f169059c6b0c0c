/* The way into a host's folder, for everything that touches players' files. */
#ifndef HOSTING_LOGIN_FOLDER_H
#define HOSTING_LOGIN_FOLDER_H

#include <stdbool.h>

/*
 * Makes the folder the working directory. Root then becomes the folder's owner for good, and is
 * refused a folder that root owns. Complains on failure.
 */
bool folder_enter(const char *folder);

#endif
