/* Files that are built into the program, so that it runs from anywhere. embed.sh makes a table of
   them, which ends with a zeroed one. */
#ifndef BASE_EMBEDDED_H
#define BASE_EMBEDDED_H

#include <string.h>

#include "base/common.h"

struct embedded {
    const char *name;  /* the file's, without its folder and its last extension */
    const char *bytes; /* a NUL follows them */
    size_t size;
};

/* NULL if the table has no such file. */
static inline const struct embedded *embedded_find(const struct embedded *table, const char *name)
{
    for (; table->name; table++)
        if (strcmp(table->name, name) == 0)
            return table;
    return NULL;
}

#endif
