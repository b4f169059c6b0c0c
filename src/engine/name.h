/* Compares names in any letter case. strcasecmp would follow the locale, where I may not be i. */
#ifndef ENGINE_NAME_H
#define ENGINE_NAME_H

#include <stdbool.h>

static inline char name_fold(char letter)
{
    if (letter < 'A' || letter > 'Z')
        return letter;
    return (char)(letter - 'A' + 'a');
}

static inline bool name_matches(const char *typed, const char *name)
{
    for (; name_fold(*typed) == name_fold(*name); typed++, name++) {
        if (*name == '\0')
            return true;
    }
    return false;
}

#endif
