#include "base/word.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

enum { LONGEST_COMPARED = 40 };

static const char *skip_sign(const char *word)
{
    return word + (*word == '-' || *word == '+');
}

bool word_is_numeric(const char *word)
{
    const char first = *skip_sign(word);
    return first >= '0' && first <= '9';
}

bool word_to_number(const char *word, const char *what, struct bounds bounds, uint64_t *number,
                    struct error *error)
{
    char *end = NULL;
    errno = 0;
    *number = strtoull(skip_sign(word), &end, 10);
    if (!word_is_numeric(word) || *end)
        return error_set(error, "%s must be a whole number, not '%s'", what, word);
    if ((*word == '-' && *number > 0) || *number < bounds.least)
        return error_set(error, "%s must be at least %" PRIu64 ", not %s", what, bounds.least,
                         word);
    if (errno == ERANGE || *number > bounds.most)
        return error_set(error, "%s must be at most %" PRIu64 ", not %s", what, bounds.most, word);
    return true;
}

static size_t fold(const char *word, uint32_t characters[LONGEST_COMPARED])
{
    size_t length = 0;
    while (*word && length < LONGEST_COMPARED)
        characters[length++] = utf8_lower(utf8_next(&word));
    return length;
}

/* The fewest insertions, deletions, changes and swaps of neighbours that turn `a` into `b`. */
static size_t edit_distance(const uint32_t *a, size_t a_length, const uint32_t *b, size_t b_length)
{
    size_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0)
                best = MIN(MIN(cost[i - 1][j], cost[i][j - 1]) + 1,
                           cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

void suggestion_offer(struct suggestion *suggestion, const char *name)
{
    uint32_t typed[LONGEST_COMPARED] = {0};
    uint32_t valid[LONGEST_COMPARED] = {0};
    const size_t typed_length = fold(suggestion->typed, typed);
    const size_t valid_length = fold(name, valid);
    const size_t distance = edit_distance(typed, typed_length, valid, valid_length);
    const bool begins_it = typed_length >= 3 && distance + typed_length == valid_length;
    const bool near = distance <= (MAX(typed_length, valid_length) + 1) / 3 || begins_it;
    if (near && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}

bool suggestion_add(const struct suggestion *suggestion, struct error *error)
{
    return suggestion->best && error_add(error, "; did you mean '%s'?", suggestion->best);
}

bool word_choose(const char *word, const char *what, const char *const *names, size_t *index,
                 struct error *error)
{
    struct suggestion suggestion = {.typed = word};
    for (*index = 0; names[*index]; ++*index) {
        if (strcmp(word, names[*index]) == 0)
            return true;
        suggestion_offer(&suggestion, names[*index]);
    }
    error_set(error, "%s cannot be '%s', only ", what, word);
    for (size_t i = 0; names[i]; i++)
        error_add(error, "%s%s", i == 0 ? "" : names[i + 1] ? ", " : " or ", names[i]);
    return suggestion_add(&suggestion, error);
}
