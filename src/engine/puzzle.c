#include "engine/puzzle.h"

#include <stdlib.h>
#include <string.h>

void puzzle_close(struct puzzle *puzzle)
{
    if (!puzzle)
        return;
    if (puzzle->kind->close)
        puzzle->kind->close(puzzle);
    buffer_free(&puzzle->words);
    buffer_free(&puzzle->title);
    buffer_free(&puzzle->facts);
    buffer_free(&puzzle->briefing);
    free(puzzle);
}

struct state *state_new(const struct puzzle *puzzle)
{
    struct state *const state = memory_resize(NULL, 1, puzzle->state_size);
    state_reset(puzzle, state);
    return state;
}

void state_reset(const struct puzzle *puzzle, struct state *state)
{
    memset(state, 0, puzzle->state_size);
    if (puzzle->kind->rules->start)
        puzzle->kind->rules->start(puzzle, state);
}

void state_copy(const struct puzzle *puzzle, struct state *to, const struct state *from)
{
    memcpy(to, from, puzzle->state_size);
}
