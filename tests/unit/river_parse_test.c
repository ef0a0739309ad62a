#include "unit/river_support.h"

static void assert_bad(const char *source, const char *part)
{
    const struct text text = text_from_memory("f", source, strlen(source));
    struct error error = {0};
    assert_null(river_parse(&text, &error));
    assert_int_equal(error.status, STATUS_BAD);
    assert_contains(error.message, part);
}

TEST(faults_are_named_with_their_place)
{
    static const char *const cases[][2] = {
        {"", "there is no cast"},
        {"cast = a\n", "the boat has no seats"},
        {"cast = a\nseets = 2", "f:2:1: there is no key 'seets'"},
        {"cast = a\nseets = 2", "did you mean 'seats'?"},
        {"cast = a\nseats = 0", "f:2:9: seats must be from 1 to 1000000, not 0"},
        {"cast = a\nseats = 1000001", "from 1 to 1000000"},
        {"cast = a\nseats = 1.5", "not a whole number"},
        {"cast = a\nseats 2", "expected '='"},
        {"cast = a\nseats = 2\nSeats = 3", "f:3:1: 'Seats' is given twice, first on line 2"},
        {"cast = a, b, A", "f:1:14: the name 'a' is given twice"},
        {"cast = a b", "f:1:10: unexpected 'b'"},
        {"cast = 2b", "cannot begin with a digit"},
        {"cast = a, b\naliases = b a", "f:2:11: the name 'b' is given twice"},
        {"cast = goose\nrowers = gose", "f:2:10: 'gose' is not in the cast; did you mean 'goose'?"},
        {"cast = a\nminutes = a 1, a 2", "f:2:16: 'a' is named twice"},
        {"cast = a, b\nunsafe = a eats b", "expected 'with' or 'outnumbers'"},
        {"cast = a, b\nunsafe = a with b", "f:2:1: the start is unsafe: a is with b"},
        {"cast = 2 a, b\nunsafe = a outnumbers b", "the start is unsafe: a outnumbers b"},
        {"cast = a, b, c\nunsafe = a outnumbers b, c", "takes one name"},
        {"cast = 2047 a, 1024 b", "limit of 4194304 states"},
        {"cast = a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v", "limit of 4194304 states"},
        {"cast = a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u\nseats = 3", "limit of 1000000000"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_bad(cases[i][0], cases[i][1]);
}

TEST(keys_come_in_any_order_case_and_script)
{
    struct puzzle *const puzzle = open_crossing("\xEF\xBB\xBF"
                                                "UNSAFE = волк with 羊 unless Boss\r\n\r\n"
                                                "Title = Job #1  # a comment\r\n"
                                                "aliases = boss Émile\r\n"
                                                "rowers = ÉMILE\r\nseats=2\r\n"
                                                "cast = Émile, Волк, 2 羊 # and so on");
    const struct river *const river = river_of(puzzle);
    assert_string_equal(buffer_text(&puzzle->title), "Job #1");
    assert_int_equal(river_states(river), 24);
    assert_int_equal(river->sole_rower, 0);
    assert_int_equal(river->dangers[0].eater, 1);
    assert_int_equal(river->dangers[0].victims, 4);
    assert_int_equal(river->dangers[0].guards, 1);
    puzzle_close(puzzle);
}

TEST(the_largest_crossings_are_taken)
{
    puzzle_close(open_crossing("cast = a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u\nseats = 2"));
    puzzle_close(open_crossing("cast = 1000000 a, b\nseats = 100"));
}

TESTS(cmocka_unit_test(faults_are_named_with_their_place),
      cmocka_unit_test(keys_come_in_any_order_case_and_script),
      cmocka_unit_test(the_largest_crossings_are_taken))
