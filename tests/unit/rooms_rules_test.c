#include "puzzles/rooms/rooms.h"
#include "unit/support.h"

/* A plan whose last step is its first finding, and where that leaves the walker. */
static const struct example {
    const char *plan, *rule, *message;
    uint64_t here, hand, cost;
} examples[] = {
    {"back", "no-door", "no door back", 0, 0, 0},
    {"take 1, back", "no-door", "no door back", 0, 1, 1},
    {"take 3, forward, forward, forward, take 0", "no-door", "already outside", 3, 0, 3},
    {"forward", "no-card", "forward from the start room", 0, 0, 0},
    {"take 1, forward, back", "no-card", "back from room 1", 1, 0, 1},
    {"take 3, forward, put 1, take 9", "not-enough", "the box holds 1", 1, 1, 3},
    {"take 2, put 3", "not-enough", "the hand holds 2", 0, 2, 2},
    {"take 2, drop 3", "not-enough", "cannot drop 3 cards", 0, 2, 2},
    {"take 2, take 2", "over-limit", "holds 4 cards, and the limit is 3", 0, 4, 4},
    {"take 2, drop 1", "floor-card", "drops 1 card", 0, 1, 2},
    {"take 3, put 3, take 2, forward, back, take 2", "wasted", "4 cards, where 3", 0, 2, 4},
};

TEST(each_rule_is_found_and_skipped_or_carried_out)
{
    struct puzzle *const puzzle = open_puzzle("rooms 3 2");
    for (const struct example *each = examples; each < examples + COUNT_OF(examples); each++) {
        struct plan *const plan = read_plan(puzzle, each->plan);
        struct walk walk = walk_open(plan, plan->report.steps);
        assert_int_equal(plan->report.finding_count, 1);
        assert_int_equal(plan->report.findings[0].step, plan->report.steps);
        assert_string_equal(plan->report.findings[0].rule->name, each->rule);
        assert_contains(plan->report.findings[0].message, each->message);
        assert_int_equal(rooms_state_of(walk.after)->here, each->here);
        assert_int_equal(rooms_state_of(walk.after)->hand, each->hand);
        assert_int_equal(plan->report.cost, each->cost);
        assert_replays(plan);
        walk_close(&walk);
        plan_close(plan);
    }
    puzzle_close(puzzle);
}

TEST(verdicts_go_by_the_machine_alone)
{
    static const struct {
        const char *puzzle, *plan, *message;
        enum verdict verdict;
        size_t findings;
    } cases[] = {
        {"rooms 3 1", "take 1 take 1 put 2 take 2 drop 0 forward forward", "2 cards",
         VERDICT_OPTIMAL, 0},
        {"rooms 9 1", "take 3 take 1 forward forward", "where 2", VERDICT_SUBOPTIMAL, 1},
        {"rooms 1 0", "take 1 forward", "1 card,", VERDICT_OPTIMAL, 0},
        {"rooms 3 3", "take 3 forward forward forward", "trapped in room 3", VERDICT_UNFINISHED, 0},
        {"rooms 3 3", "", "is in the start room", VERDICT_UNFINISHED, 0},
        {"rooms 2 2", "take 2 forward back take 2", "no solution", VERDICT_UNFINISHED, 0},
        {"rooms 2 2", "take 3 forward forward forward", "no solution", VERDICT_ILLEGAL, 1},
        {"rooms 3 10000", "take 3 forward", "10000 doors", VERDICT_UNFINISHED, 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct puzzle *const puzzle = open_puzzle(cases[i].puzzle);
        struct plan *const plan = read_plan(puzzle, cases[i].plan);
        assert_int_equal(plan->report.verdict, cases[i].verdict);
        assert_int_equal(plan->report.finding_count, cases[i].findings);
        assert_contains(plan->report.message, cases[i].message);
        plan_close(plan);
        puzzle_close(puzzle);
    }
}

TEST(no_card_is_ever_lost)
{
    struct puzzle *const puzzle = open_puzzle("rooms 4 5");
    struct state *const state = state_new(puzzle);
    const struct rooms_state *const own = rooms_state_of(state);
    struct random random = {327};
    for (int i = 0; i < 20000; i++) {
        const enum verb verb = (enum verb)random_below(&random, VERBS);
        const struct step step = action_to_step((struct action){verb, random_below(&random, 9)});
        if (i % 200 == 0)
            state_reset(puzzle, state);
        turn_take(puzzle, state, &step);
        uint64_t cards = own->hand;
        for (const struct room *room = own->room; room <= own->room + 5; room++)
            cards += room->box + room->floor + room->passes;
        assert_int_equal(cards, state->cost);
    }
    free(state);
    puzzle_close(puzzle);
}

TEST(plans_read_as_people_write_them)
{
    static const char *const texts[] = {
        "1. Take 3\r\n2) FORWARD\r\nStep 3: put 1\r\nStep #4 back",
        "take 3 -> forward --> put 1 → back",
        "Take 3 cards, go forwards, put 1 card and then go backwards.  # 4 steps",
        "[[\"take\", 3], [\"forward\"], [\"put\", 1], [\"back\"]]",
        "take,3\nforward,\nput,1\nback,\n",
        "take(3); forward(); put(1); back();",
    };
    struct puzzle *const puzzle = open_puzzle("rooms 3 3");
    struct plan *const plain = read_plan(puzzle, "take 3\nforward\nput 1\nback\n");
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct plan *const plan = read_plan(puzzle, texts[i]);
        assert_same_steps(plan, plain);
        plan_close(plan);
    }
    plan_close(plain);
    puzzle_close(puzzle);
}

TEST(nothing_is_guessed)
{
    struct puzzle *const puzzle = open_puzzle("rooms 3 3");
    assert_refused(puzzle, "take 3\nfoward", "plan:2:1: unexpected 'foward'");
    assert_refused(puzzle, "foward", "did you mean 'forward'");
    assert_refused(puzzle, "take\n3", "take needs a number");
    assert_refused(puzzle, "put all", "plan:1:5: unexpected 'all'");
    assert_refused(puzzle, "take 1.5", "not a whole number");
    assert_refused(puzzle, "take .5", "unexpected '.'");
    assert_refused(puzzle, "take 1,000", "unexpected '000'");
    assert_refused(puzzle, "forward 2", "plan:1:9: unexpected '2'");
    assert_refused(puzzle, "take -1", "from 0 to 100000000000");
    assert_refused(puzzle, "take 100000000001", "from 0 to 100000000000");
    assert_refused(puzzle, "drop 99999999999999999999999", "from 0 to 100000000000");
    puzzle_close(puzzle);
}

TESTS(cmocka_unit_test(each_rule_is_found_and_skipped_or_carried_out),
      cmocka_unit_test(verdicts_go_by_the_machine_alone), cmocka_unit_test(no_card_is_ever_lost),
      cmocka_unit_test(plans_read_as_people_write_them), cmocka_unit_test(nothing_is_guessed))
