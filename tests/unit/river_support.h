/* What the tests of river crossings share. */
#ifndef TESTS_UNIT_RIVER_SUPPORT_H
#define TESTS_UNIT_RIVER_SUPPORT_H

#include "puzzles/river/river.h"
#include "unit/support.h"

/* `source` is a built-in's name, or else the text of a puzzle file. */
static inline struct puzzle *open_crossing(const char *source)
{
    if (!strchr(source, '='))
        return open_puzzle(source);
    const struct text text = text_from_memory("test.river", source, strlen(source));
    struct error error = {0};
    struct puzzle *const puzzle = river_parse(&text, &error);
    assert_string_equal(error.message, "");
    assert_non_null(puzzle);
    return puzzle;
}

#endif
