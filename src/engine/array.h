#ifndef ENGINE_ARRAY_H
#define ENGINE_ARRAY_H

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
