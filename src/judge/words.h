/* A list of strings that grows: a command line, an environment, some paths. A zeroed list is
   empty; its owner calls words_free. */
#ifndef JUDGE_WORDS_H
#define JUDGE_WORDS_H

#include "base/common.h"

struct words {
    char **word; /* NULL, or `count` strings and a NULL, as exec wants them */
    size_t count, capacity;
};

void words_add(struct words *words, const char *format, ...) PRINTF_LIKE(2);
/* Adds each word of `line`, which may be NULL. */
void words_split(struct words *words, const char *line);
void words_free(struct words *words);

#endif
