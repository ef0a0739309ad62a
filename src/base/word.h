/* Words that a person typed: reading one as a number, and guessing what a typo meant. */
#ifndef BASE_WORD_H
#define BASE_WORD_H

#include "base/error.h"

struct bounds {
    uint64_t least, most;
};

/* Whether `word` begins as a number does, a negative one too. */
bool word_is_numeric(const char *word);
/* Reads a whole number within `bounds`. The error calls it `what`, and names the bound. */
bool word_to_number(const char *word, const char *what, struct bounds bounds, uint64_t *number,
                    struct error *error);

/* Start with {.typed = word}, offer every valid name, and `best` is the nearest, or NULL where
   none is near. The names must outlive it. */
struct suggestion {
    const char *typed;
    const char *best;
    size_t distance;
};

void suggestion_offer(struct suggestion *suggestion, const char *name);
/* Adds "; did you mean 'BEST'?" to the error, if there is a best. Returns false. */
bool suggestion_add(const struct suggestion *suggestion, struct error *error);

/* Finds `word` among `names`, which end with NULL. The error lists them, as the choices of
   `what`. */
bool word_choose(const char *word, const char *what, const char *const *names, size_t *index,
                 struct error *error);

#endif
