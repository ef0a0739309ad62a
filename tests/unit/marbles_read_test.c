#include "unit/support.h"

TEST(every_form_is_the_same_plan)
{
    static const char *const forms[] = {
        "0 0 0 1 0 1 1 1 1 1 1 2",
        "0\n0\n0\n1\n0\n1\n1\n1\n1\n1\n1\n2\n",
        "0 0 0\n1 0 1\n1 1 1\n1 1 2\n",
        "0 0 0 1 0\n1 1 1 1 1\n1 2\n",
        "0\t0\t0\t1\r\n\r\n0;1;1;1\r1,1,1,2,",
        "{0, 0, 0, 1, 0, 1, 1, 1, 1, 1, 1, 2 }",
        "[[0, 0, 0, 1], [0, 1, 1, 1], [1, 1, 1, 2],]",
        "[((0, 0), (0,\n1)), ((0, 1), (1, 1)), ((1, 1), (1,\n2))]",
        "[{\"from\": [0,0], \"to\": [0,1]}, {\"from\": [0,1], \"to\": [1,1]}, {\"from\": [1,1], "
        "\"to\": [1,2]}]",
        "\"0\",\"0\",\"0\",\"1\"\n“0 1 1 1”\n'1\u00A01 1 2'",
        "3\n0 0 0 1\n0 1 1 1\n1 1 1 2\n",
        "3,,,\n0,0,0,1\n0,1,1,1\n1,1,1,2\n",
        "3 0 0 0 1\n0 1 1 1\n1 1 1 2\n",
        "12 0 0 0 1 0 1 1 1 1 1 1 2",
        "12\n0\n0\n0\n1\n0\n1\n1\n1\n1\n1\n1\n2\n",
        "Returns: {0,0,0,1,0,1,1,1,1,1,1,2}",
        "Expected: {1.5, junk}\nRECEIVED: {0,0,0,1,0,1,1,1,1,1,1,2}",
        "Your answer:\n\t{ 0,0,0,1,0,1,1,1,1,1,1,2 }\nDesired answer:\n\t{ 0,0,1,0 }",
        "1. (0,0) -> (0,1)\n2) (0,1) --> (1,1)\n3.(1,1)→(1,2)",
        "Step #1: 0 0 0 1\nstep 2 0 1 1 1\nSTEP 3:\n1 1 1 2",
        "0 0 0 1 -> 0 1 1 1 -> 1 1 1 2",
        "Marble A from (0,0) to (0,1).\nmarble z from (0,1) to (1,1). Move from 1,1 to 1,2",
        "0 0 0 0 1\n1 0 1 1 1\n2 1 1 1 2\n",
        "1 (0,0) -> (0,1)\n2 (0,1) -> (1,1)\n3 (1,1) -> (1,2)\n",
        "3\n1 0 0 0 1\n2 0 1 1 1\n3 1 1 1 2\n",
        "# a comment 1 2\n0 0 0 1 # right\n0 1 1 1#down\n1 1 1 2",
        "oldr,oldc,newr,newc\n0,0,0,1\n0,1,1,1\n,,,\n1,1,1,2\n",
        "sep=;\n\"NewC\";\"NewR\";\"OldC\";\"OldR\"\n1;0;0;0\n1;1;1;0\n2;1;1;1\n",
        ",old_row,old_col,new_row,new_col\n0,0,0,0,1\n1,0,1,1,1\n2,1,1,1,2\n",
        "Step\tNote\tFrom row\tFrom column\tTo row\tTo column\n1\tgo "
        "2\t0\t0\t0\t1\n2\t\t0\t1\t1\t1\n3\t\t1\t1\t1\t2",
        "note,r1,c1,r2,c2\n\"a, b\",0,0,0,1\n,0,1,1,1\nx,1,1,1,2",
        "r1,c1,r2,c2,note\n0,0,0,1,\"two\n\"\"lines\"\"\"\n0,1,1,1,5\" long\n1,1,1,2",
        "oldr oldc newr newc\n0 0 0 1\n0 1 1 1\n1 1 1 2",
    };
    struct puzzle *const puzzle = open_puzzle("2 3 1");
    struct plan *const clean = read_plan(puzzle, "0 0 0 1\n0 1 1 1\n1 1 1 2\n");
    assert_int_equal(clean->report.verdict, VERDICT_OPTIMAL);
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        struct plan *const plan = read_plan(puzzle, forms[i]);
        assert_same_steps(plan, clean);
        plan_close(plan);
    }
    plan_close(clean);
    puzzle_close(puzzle);
}

TEST(four_numbered_lines_are_not_five_steps)
{
    struct puzzle *const puzzle = open_puzzle("2 2 2");
    struct plan *const plan = read_plan(puzzle, "1 0 0 0 1\n2 0 0 1 0\n3 0 1 1 1\n4 1 0 1 1\n");
    assert_int_equal(plan->report.verdict, VERDICT_OPTIMAL);
    plan_close(plan);
    puzzle_close(puzzle);
}

TEST(anything_doubtful_is_refused_with_its_place)
{
    static const char *const cases[][2] = {
        {"0 0 0 1\ndebug: x=3\n", "plan:2:1: unexpected 'debug'"},
        {"0 0 0 1.5", "plan:1:7: '1.5' is not a whole number"},
        {"0 0 0 1 0 1", "plan:1:9: the last step has 2 of its 4 numbers"},
        {"0 0 0 1\n0 1 1\n1 1 1 1 2\n", "plan:2:1: 3 numbers on this line"},
        {"0 0 0 1\n0 1 1\n1 1 1 2\n", "plan:2:1: 3 numbers on this line"},
        {"5\n0 0 0 1\n0 1 1 1\n", "plan:1:1: 5 is not the length of the plan, which has 2 steps"},
        {"1 0 0 0 1\n2 0 0 1 0\n4 0 1 1 1\n5 1 0 1 1\n", "plan:3:1: the lines are numbered, but 4"},
        {"1 0 0 0 1\n2 0 0 1 0\n3 0 1 1\n", "plan:3:1: 4 numbers on this line"},
        {"(0,0) -> (0,1) -> (1,1) -> (1,2)", "plan:1:16: '->' is out of place"},
        {"to (0,1) from (0,0)", "plan:1:1: 'to' is out of place"},
        {"0. 0. 0. 1.\n0. 1. 1. 1.\n0. 0. 0. 1.\n0. 1. 1. 1.\n", "plan:1:1: 3 numbers"},
        {"[[0,0,0],[1,0,1,1,1]]", "plan:1:8: 3 numbers in these brackets"},
        {"2 3 1 7\nReturns: {0,0,0,1}", "plan:2:1: a plan begins at this label"},
        {"0,0,0,1\n#N/A,1,1,1", "plan:2:1: unexpected '#'"},
        {"0 0 0 1 1\n0 1 0 2 2\n0 2 0 1 3\n0 1 0 2 4\n", "plan:2:1: 5 numbers on this line"},
        {"Move (0,1) from (0,0)", "plan:1:12: 'from' is out of place"},
        {"r1,c1,r2,c2,note\n0,0,0,1,\"a\n0,1,1,1,b\n", "plan:2:9: this quote is never closed"},
        {"0 0-0 1", "plan:1:4: unexpected '-'"},
        {"oldr,oldc,newr\n0,0,0\n", "plan:1:1: the header has no column newc"},
        {"oldr,oldc,newr,newc,oldr\n", "plan:1:21: a second column for oldr"},
        {"oldr,oldc,newr,newc\n0,,0,1\n", "plan:2:1: this row has no oldc"},
        {"oldr,oldc,newr,newc\n0,0,x,1\n", "plan:2:5: newr is not one whole number"},
        {"oldr,oldc,newr,newc\n1,0,0,0,1\n", "plan:2:9: this cell has no column"},
    };
    struct puzzle *const puzzle = open_puzzle("2 3 1");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(puzzle, cases[i][0], cases[i][1]);
    puzzle_close(puzzle);
}

TESTS(cmocka_unit_test(every_form_is_the_same_plan),
      cmocka_unit_test(four_numbered_lines_are_not_five_steps),
      cmocka_unit_test(anything_doubtful_is_refused_with_its_place))
