#include <stdlib.h>

#include "puzzles/marbles/marbles.h"

static const struct rule table[] = {
    [MARBLES_OFF_BOARD] = {"off-board", "stay inside the box", false},
    [MARBLES_NO_MARBLE] = {"no-marble", "move a real marble", false},
    [MARBLES_NOT_ADJACENT] = {"not-adjacent", "only to a neighbour", false},
    [MARBLES_OCCUPIED] = {"occupied", "one to a compartment", false},
    [MARBLES_TOO_EARLY] = {"too-early", "empty the start first", false},
    [MARBLES_WASTED] = {"wasted", "waste no step", true},
};

enum marbles_rule marbles_rule_of(struct outcome outcome)
{
    return outcome.rule ? (enum marbles_rule)(outcome.rule - table) : MARBLES_NO_FINDING;
}

static const struct marbles_state *view_of(const struct state *state)
{
    return (const struct marbles_state *)state;
}

int64_t marbles_held(const struct marbles *box, const struct state *state, struct spot spot)
{
    return view_of(state)->piles[marbles_cell(box, spot)].count +
           (spot_is_start(spot) ? view_of(state)->unmoved : 0);
}

uint32_t marbles_top(const struct marbles *box, const struct state *state, struct spot spot)
{
    const struct pile *const pile = &view_of(state)->piles[marbles_cell(box, spot)];
    const int64_t next = box->count - view_of(state)->unmoved + 1;
    if (pile->count > 0 || !spot_is_start(spot))
        return pile->top;
    return next <= box->named ? (uint32_t)next : 0;
}

uint32_t marbles_below(const struct marbles *box, const struct state *state, uint32_t marble)
{
    return ((const uint16_t *)&view_of(state)->piles[marbles_cells(box)])[marble];
}

char marbles_letter(uint32_t marble)
{
    static const char letters[] = "?ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    return letters[marble == 0 ? 0 : (marble - 1) % 52 + 1];
}

static void start(const struct puzzle *puzzle, struct state *state)
{
    ((struct marbles_state *)state)->unmoved = marbles_of(puzzle)->count;
}

static void carry_out(const struct marbles *box, struct marbles_state *state, struct move move,
                      uint32_t marble)
{
    uint16_t *const below = (uint16_t *)&state->piles[marbles_cells(box)];
    struct pile *const from = &state->piles[marbles_cell(box, move.from)];
    struct pile *const to = &state->piles[marbles_cell(box, move.to)];
    if (from->count == 0)
        state->unmoved--;
    else
        *from = (struct pile){from->count - 1, below[marble]};
    to->count++;
    if (marble != 0) {
        below[marble] = (uint16_t)to->top;
        to->top = marble;
    }
}

/* Judges a move that can happen. */
static const struct rule *judge(const struct marbles *box, const struct state *state,
                                struct move move)
{
    const int64_t down = move.to.row - move.from.row;
    const int64_t right = move.to.column - move.from.column;
    const bool to_goal = spot_equals(move.to, marbles_goal(box));
    if (llabs(down) + llabs(right) != 1)
        return &table[MARBLES_NOT_ADJACENT];
    if (!to_goal && !spot_is_start(move.to) && marbles_held(box, state, move.to) > 0)
        return &table[MARBLES_OCCUPIED];
    if (to_goal && marbles_held(box, state, (struct spot){0, 0}) > 0)
        return &table[MARBLES_TOO_EARLY];
    return down + right < 0 ? &table[MARBLES_WASTED] : NULL;
}

static struct outcome apply(const struct puzzle *puzzle, struct state *state,
                            const struct step *step)
{
    const struct marbles *const box = marbles_of(puzzle);
    const struct move move = move_of(step);
    state->cost++;
    if (!marbles_contains(box, move.from))
        return (struct outcome){.rule = &table[MARBLES_OFF_BOARD]};
    const uint32_t marble = marbles_top(box, state, move.from);
    if (!marbles_contains(box, move.to))
        return (struct outcome){.rule = &table[MARBLES_OFF_BOARD], .actor = marble};
    if (marbles_held(box, state, move.from) == 0)
        return (struct outcome){.rule = &table[MARBLES_NO_MARBLE]};

    const struct outcome outcome = {
        .rule = judge(box, state, move),
        .actor = marble,
        .other = marbles_top(box, state, move.to),
        .landmark = spot_is_start(move.from) || spot_equals(move.to, marbles_goal(box)),
    };
    carry_out(box, (struct marbles_state *)state, move, marble);
    return outcome;
}

static bool is_goal(const struct puzzle *puzzle, const struct state *state)
{
    const struct marbles *const box = marbles_of(puzzle);
    return marbles_held(box, state, marbles_goal(box)) == box->count;
}

/* No marble may enter the goal until the last has left the start, so all must fit in between.
   Then the lower bound, each marble's distance, can always be reached. */
static bool optimum(const struct puzzle *puzzle, mpz_t cost)
{
    const struct marbles *const box = marbles_of(puzzle);
    if (box->count > marbles_cells(box) - 2)
        return false;
    mpz_set_si(cost, (long)box->count * marbles_distance(box, (struct spot){0, 0}));
    return true;
}

const struct rules marbles_rules = {
    .table = table,
    .count = COUNT_OF(table),
    .start = start,
    .apply = apply,
    .is_goal = is_goal,
    .optimum = optimum,
};
