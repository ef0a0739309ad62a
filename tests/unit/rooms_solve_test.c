#include <stdio.h>

#include "puzzles/rooms/rooms.h"
#include "unit/support.h"

static struct puzzle *open_rooms(int capacity, int count)
{
    char words[40];
    snprintf(words, sizeof words, "rooms %d %d", capacity, count);
    return open_puzzle(words);
}

/* The solver and the rules both give `expected`; NULL is no way out. */
static void assert_least(int capacity, int count, const char *expected)
{
    struct puzzle *const puzzle = open_rooms(capacity, count);
    struct error error = {0};
    char digits[100];
    mpz_t solved;
    mpz_t ruled;
    mpz_inits(solved, ruled, NULL);
    assert_true(rooms_solver.cost(puzzle, (struct method){0}, solved, &error) == !!expected);
    assert_true(rooms_rules.optimum(puzzle, ruled) == !!expected);
    assert_int_equal(error.status, expected ? STATUS_YES : STATUS_NO);
    if (expected) {
        assert_int_equal(mpz_cmp(solved, ruled), 0);
        assert_string_equal(mpz_get_str(digits, 10, solved), expected);
    }
    mpz_clears(solved, ruled, NULL);
    puzzle_close(puzzle);
}

/* A search of every way to move a given stock of cards about, which uses nothing of the program. */
enum { SEARCH_ROOMS = 7, SEEN_SIZE = 1 << 16, STOCK_MOST = 16 };

union position {
    uint64_t key;
    struct {
        uint8_t here, stock[SEARCH_ROOMS]; /* the hand counts towards its room's stock */
    };
};

static bool is_new(uint64_t *seen, uint64_t key)
{
    size_t slot = (size_t)random_below(&(struct random){key}, SEEN_SIZE);
    while (seen[slot] != 0 && seen[slot] != key)
        slot = (slot + 1) % SEEN_SIZE;
    const bool fresh = seen[slot] != key;
    seen[slot] = key;
    return fresh;
}

static bool can_leave(int capacity, int count, int cards)
{
    uint64_t *const seen = memory_new(SEEN_SIZE, sizeof *seen);
    union position *const queue = memory_new(SEEN_SIZE, sizeof *queue);
    size_t length = 1;
    bool out = false;
    queue[0].stock[0] = (uint8_t)cards;
    for (const union position *at = queue; at < queue + length && !out; at++) {
        const int most = MIN(capacity, at->stock[at->here]);
        out = at->here == count && most > 0;
        for (int move = 0; move < 2 * most && !out; move++) {
            const int to = at->here + (move % 2 ? 1 : -1);
            if (to < 0)
                continue;
            union position next = *at;
            next.stock[at->here] -= (uint8_t)(move / 2 + 1);
            next.stock[to] += (uint8_t)(move / 2);
            next.here = (uint8_t)to;
            if (is_new(seen, next.key))
                queue[length++] = next;
            assert_true(length < SEEN_SIZE / 2);
        }
    }
    free(seen);
    free(queue);
    return out;
}

TEST(a_search_of_every_plan_confirms_the_formula)
{
    for (int capacity = 1; capacity <= 6; capacity++) {
        int cards = 1; /* a further room never needs fewer */
        for (int count = 0; count <= MIN(capacity + 1, SEARCH_ROOMS - 1); count++) {
            char digits[20];
            while (cards <= STOCK_MOST && !can_leave(capacity, count, cards))
                cards++;
            snprintf(digits, sizeof digits, "%d", cards);
            assert_least(capacity, count, cards <= STOCK_MOST ? digits : NULL);
        }
    }
}

TEST(the_known_values_come_out)
{
    assert_least(3, 3, "6");
    assert_least(3, 6, "123");
    assert_least(4, 6, "23");
    assert_least(30, 100, "3921");
    assert_least(3, 30, "34315188682443");
    assert_least(3, 100, "85896253455335221839410188294270212117017920335");
    assert_least(1000000000, 10000, "10001");
}

/* M(3,R) = (3^(R-1) + 3) / 2, from R = 2. */
TEST(three_cards_follow_their_closed_form_past_every_word_size)
{
    mpz_t least;
    mpz_init(least);
    for (int count = 2; count <= 90; count++) {
        char digits[100];
        mpz_ui_pow_ui(least, 3, (unsigned long)count - 1);
        mpz_add_ui(least, least, 3);
        mpz_divexact_ui(least, least, 2);
        assert_least(3, count, mpz_get_str(digits, 10, least));
    }
    mpz_clear(least);
}

TEST(plans_are_valid_and_any_step_agrees_with_a_replay)
{
    for (int capacity = 1; capacity <= 8; capacity++) {
        for (int count = 0; count <= (capacity < 3 ? capacity - 1 : 8); count++) {
            struct puzzle *const puzzle = open_rooms(capacity, count);
            struct plan *const plan = solve_plan(puzzle, (struct method){0});
            char *const text = print_plan(plan, &rooms_notation.formats[0]);
            struct plan *const streamed = read_plan(puzzle, text);
            assert_int_equal(streamed->report.verdict, VERDICT_OPTIMAL);
            assert_int_equal(streamed->report.finding_count, 0);
            assert_same_steps(plan, streamed);
            assert_replays(plan);
            assert_formats_read_back(plan);
            free(text);
            plan_close(streamed);
            plan_close(plan);
            puzzle_close(puzzle);
        }
    }
}

/* From step `first` on, the rules find nothing and reach the states that the formula gives. */
static void assert_stretch(const struct plan *plan, uint64_t first)
{
    struct walk walk = walk_open(plan, first);
    struct state *const direct = state_new(plan->puzzle);
    for (int i = 0; i < 20 && walk_next(&walk); i++) {
        const uint64_t number = walk.frame.number;
        plan->type->state_at(plan, number, direct);
        assert_null(walk.frame.turn.outcome.rule);
        assert_memory_equal(direct, walk.after, plan->puzzle->state_size);
        assert_true(walk.frame.turn.outcome.landmark ==
                    (plan->type->next_mark(plan, number - 1, MARK_LANDMARK, FORWARDS) == number));
    }
    free(direct);
    walk_close(&walk);
}

TEST(long_plans_hold_where_one_room_gives_way_to_the_next)
{
    static const int sizes[][2] = {{3, 21}, {3, 22}, {3, 23},  {3, 37},  {3, 38},
                                   {3, 39}, {3, 40}, {7, 120}, {30, 500}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct puzzle *const puzzle = open_rooms(sizes[i][0], sizes[i][1]);
        struct plan *const plan = solve_plan(puzzle, (struct method){0});
        const struct demand *const demand = rooms_of(puzzle)->bound.demand;
        uint64_t steps = 0;
        for (int room = 0; room <= sizes[i][1]; room++) {
            const bool takes = room == 0 || demand[room - 1].trips.exact > 0;
            steps += 4 * demand[room].trips.exact + 1 + takes;
            assert_stretch(plan, steps - MIN(steps, 10));
        }
        assert_int_equal(plan->report.steps, steps);
        assert_int_equal(plan->report.verdict, VERDICT_OPTIMAL);
        plan_close(plan);
        puzzle_close(puzzle);
    }
}

TEST(a_plan_of_2_to_the_63_steps_is_refused)
{
    for (int count = 41; count <= 90; count++) {
        struct puzzle *const puzzle = open_rooms(3, count);
        struct error error = {0};
        assert_null(plan_solve(puzzle, (struct method){0}, &error));
        assert_int_equal(error.status, STATUS_BAD);
        assert_contains(error.message, "2^63");
        puzzle_close(puzzle);
    }
}

TESTS(cmocka_unit_test(a_search_of_every_plan_confirms_the_formula),
      cmocka_unit_test(the_known_values_come_out),
      cmocka_unit_test(three_cards_follow_their_closed_form_past_every_word_size),
      cmocka_unit_test(plans_are_valid_and_any_step_agrees_with_a_replay),
      cmocka_unit_test(long_plans_hold_where_one_room_gives_way_to_the_next),
      cmocka_unit_test(a_plan_of_2_to_the_63_steps_is_refused))
