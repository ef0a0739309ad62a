#include "puzzles/marbles/marbles.h"
#include "unit/support.h"

/* A search that shares nothing with the program. A state is which inner compartments are full,
   one bit each, and above those bits how many marbles are in the start. */
struct search {
    int rows, columns, marbles;
    int *steps; /* to each state, plus 1 */
    int *queue, queued;
};

static void try_move(struct search *search, int state, int from, int to)
{
    const int goal = search->rows * search->columns - 1;
    const int waiting = state >> goal;
    const int inner = state & ((1 << goal) - 1);
    const int home = search->marbles - waiting - __builtin_popcount((unsigned)inner);
    if (!(from == 0      ? waiting
          : from == goal ? home
                         : inner >> from & 1) ||
        inner >> to & 1 || (to == goal && waiting))
        return;
    const int next = state - (from == goal ? 0 : 1 << (from ? from : goal)) +
                     (to == goal ? 0 : 1 << (to ? to : goal));
    if (!search->steps[next]) {
        search->steps[next] = search->steps[state] + 1;
        search->queue[search->queued++] = next;
    }
}

/* The fewest steps, or -1. */
static int search_box(int rows, int columns, int marbles)
{
    const int cells = rows * columns;
    const size_t states = (size_t)(marbles + 1) << (cells - 1);
    struct search search = {
        rows, columns, marbles, memory_new(states, sizeof(int)), memory_new(states, sizeof(int)),
        1};
    search.queue[0] = marbles << (cells - 1);
    search.steps[search.queue[0]] = 1;
    for (int i = 0; i < search.queued; i++)
        for (int a = 0; a < cells; a++)
            for (int b = 0; b < cells; b++)
                if (abs(a / columns - b / columns) + abs(a % columns - b % columns) == 1)
                    try_move(&search, search.queue[i], a, b);
    const int fewest = search.steps[0] - 1;
    free(search.steps);
    free(search.queue);
    return fewest;
}

TEST(an_exhaustive_search_finds_the_same_optimum)
{
    mpz_t optimum;
    mpz_init(optimum);
    for (int rows = 1; rows <= 10; rows++) {
        for (int columns = rows == 1 ? 2 : 1; rows * columns <= 12; columns++) {
            for (int count = 1; count <= rows * columns; count++) {
                struct puzzle *const puzzle = marbles_new(rows, columns, count);
                const long claimed =
                    marbles_rules.optimum(puzzle, optimum) ? mpz_get_si(optimum) : -1;
                assert_int_equal(claimed, search_box(rows, columns, count));
                puzzle_close(puzzle);
            }
        }
    }
    mpz_clear(optimum);
}

static void assert_solved(int rows, int columns, int count)
{
    struct puzzle *const puzzle = marbles_new(rows, columns, count);
    for (size_t method = 0; marbles_solver.methods[method]; method++) {
        struct plan *const plan = solve_plan(puzzle, (struct method){method, (uint64_t)count});
        assert_int_equal(plan->report.verdict, VERDICT_OPTIMAL);
        assert_int_equal(plan->report.steps, count * (rows + columns - 2));
        plan_close(plan);
    }
    puzzle_close(puzzle);
}

TEST(every_method_is_optimal_on_the_whole_contest_range)
{
    int inputs = 0;
    for (int rows = 1; rows <= 10; rows++)
        for (int columns = 1; columns <= 10; columns++)
            for (int count = 1; count <= MIN(50, rows * columns - 2); count++, inputs++)
                assert_solved(rows, columns, count);
    assert_int_equal(inputs, 2479);
}

TEST(every_method_is_optimal_on_the_largest_box)
{
    assert_solved(100, 100, 9998);
}

struct follower {
    struct sink sink;
    const struct puzzle *puzzle;
    struct state *state;
};

static bool follow(struct sink *sink, const struct step *step, struct place place)
{
    const struct follower *const follower = (struct follower *)sink;
    (void)place;
    assert_null(turn_take(follower->puzzle, follower->state, step).outcome.rule);
    return true;
}

/* Takes up to `tries` random steps that the rules allow. With `onwards`, only down and right. */
static void wander(const struct puzzle *puzzle, struct state *state, struct random *random,
                   int tries, bool onwards)
{
    const struct marbles *const box = marbles_of(puzzle);
    struct state *const trial = state_new(puzzle);
    for (; tries > 0; tries--) {
        const struct spot from =
            marbles_spot(box, (int)random_below(random, (uint64_t)marbles_cells(box)));
        const uint64_t way = random_below(random, onwards ? 2 : 4);
        const struct step step = move_to_step((struct move){
            from, {from.row + (way == 0) - (way == 2), from.column + (way == 1) - (way == 3)}});
        state_copy(puzzle, trial, state);
        if (!outcome_is_broken(turn_take(puzzle, trial, &step).outcome))
            state_copy(puzzle, state, trial);
    }
    free(trial);
}

static struct puzzle *random_box(struct random *random)
{
    const int rows = 1 + (int)random_below(random, 4);
    const int columns = 3 + (int)random_below(random, 3);
    return marbles_new(rows, columns,
                       1 + (int64_t)random_below(random, (uint64_t)(rows * columns - 2)));
}

TEST(any_legal_plan_down_and_right_is_optimal)
{
    struct random random = {1};
    for (int round = 0; round < 100; round++) {
        struct puzzle *const puzzle = random_box(&random);
        const struct marbles *const box = marbles_of(puzzle);
        struct state *const state = state_new(puzzle);
        wander(puzzle, state, &random, 5000, true);
        assert_true(marbles_rules.is_goal(puzzle, state));
        assert_int_equal(state->cost, box->count * (box->rows + box->columns - 2));
        free(state);
        puzzle_close(puzzle);
    }
}

TEST(every_method_finishes_from_any_legal_state_without_waste)
{
    struct random random = {2};
    for (uint64_t round = 0; round < 300; round++) {
        struct puzzle *const puzzle = random_box(&random);
        struct follower follower = {{.take = follow}, puzzle, state_new(puzzle)};
        struct error error;
        wander(puzzle, follower.state, &random, (int)random_below(&random, 400), false);
        assert_true(marbles_solver.solve(puzzle, follower.state, (struct method){round % 3, round},
                                         &follower.sink, &error));
        assert_true(marbles_rules.is_goal(puzzle, follower.state));
        free(follower.state);
        puzzle_close(puzzle);
    }
}

TEST(every_format_reads_back)
{
    struct random random = {3};
    for (uint64_t round = 0; round < 60; round++) {
        struct puzzle *const puzzle = random_box(&random);
        struct plan *const plan = solve_plan(puzzle, (struct method){round % 3, round});
        assert_formats_read_back(plan);
        plan_close(plan);
        puzzle_close(puzzle);
    }
}

TESTS(cmocka_unit_test(an_exhaustive_search_finds_the_same_optimum),
      cmocka_unit_test(every_method_is_optimal_on_the_whole_contest_range),
      cmocka_unit_test(every_method_is_optimal_on_the_largest_box),
      cmocka_unit_test(any_legal_plan_down_and_right_is_optimal),
      cmocka_unit_test(every_method_finishes_from_any_legal_state_without_waste),
      cmocka_unit_test(every_format_reads_back))
