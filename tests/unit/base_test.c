#include "base/escape.h"
#include "base/scanner.h"
#include "base/word.h"
#include "unit/support.h"

/* The tokens of a text, each as TEXT@LINE:COLUMN, with newlines left out. */
static void assert_tokens(const char *bytes, size_t size, const char *expected)
{
    const struct text text = text_from_memory("text", bytes, size);
    struct scanner scanner;
    struct buffer seen = {0};
    scanner_start(&scanner, &text);
    for (scanner_next(&scanner); scanner.token.kind != TOKEN_END; scanner_next(&scanner))
        if (scanner.token.kind != TOKEN_NEWLINE)
            buffer_printf(&seen, "%s@%u:%u ", scanner.token.text, scanner.token.place.line,
                          scanner.token.place.column);
    assert_string_equal(buffer_text(&seen), expected);
    buffer_free(&seen);
}

#define TOKENS(literal, expected) assert_tokens(literal, sizeof(literal) - 1, expected)

TEST(every_line_end_counts_once)
{
    TOKENS("1\n2\r\n3\r4\r\n\r\n5", "1@1:1 2@2:1 3@3:1 4@4:1 5@6:1 ");
}

TEST(columns_count_characters)
{
    TOKENS("žluť\u00A0“7”\t→ −3", "žluť@1:1 \"@1:6 7@1:7 \"@1:8 →@1:10 -3@1:12 ");
}

TEST(a_hash_before_a_digit_is_no_comment)
{
    TOKENS("#3 # 4\n5#x", "#@1:1 3@1:2 5@2:1 ");
}

TEST(encodings_give_the_same_tokens)
{
    TOKENS("\xEF\xBB\xBF\xC3\xA9 1", "é@1:1 1@1:3 ");
    TOKENS("\xFF\xFE\xE9\0 \0\x31\0", "é@1:1 1@1:3 ");
    TOKENS("\xFE\xFF\0\xE9\0 \0\x31", "é@1:1 1@1:3 ");
    TOKENS("\xE9\0 \0\x31\0", "é@1:1 1@1:3 ");
    TOKENS("\xE9\xA0\x31", "é@1:1 1@1:3 ");
    TOKENS("\xFF\xFE\x35\xD8\x00\xDC", "𝐀@1:1 ");
}

TEST(tokens_may_straddle_the_window)
{
    for (int padding = SCANNER_WINDOW - 100; padding < SCANNER_WINDOW + 4; padding++) {
        struct buffer text = {0};
        struct buffer expected = {0};
        buffer_printf(
            &text,
            "%*s12 34 56 78 90 12 34 56 78 90 12 34 56 78 90 12 34 56 78 90 12 34 567\r\né-->",
            padding, "");
        for (int i = 0; i < 22; i++)
            buffer_printf(&expected, "%.2s@1:%d ", text.data + padding + (ptrdiff_t)3 * i,
                          padding + 3 * i + 1);
        buffer_printf(&expected, "567@1:%d é@2:1 -->@2:2 ", padding + 67);
        assert_tokens(text.data, text.length, expected.data);
        buffer_free(&text);
        buffer_free(&expected);
    }
}

TEST(control_characters_are_spelled_out)
{
    struct buffer safe = {0};
    escape_text(&safe, "a\033[2J\n\xC2\x9B\xE2\x80\xA8\xE9");
    assert_string_equal(safe.data, "a\\x1b[2J\\x0a\\x9b\\u2028é");
    buffer_free(&safe);
}

TEST(numbers_are_whole_and_bounded)
{
    static const char *const refused[][2] = {{"", "whole number"},
                                             {"1.5", "whole number"},
                                             {" 1", "whole number"},
                                             {"-1", "at least 1"},
                                             {"0", "at least 1"},
                                             {"11", "at most 10"},
                                             {"99999999999999999999999", "at most 10"}};
    struct error error;
    uint64_t number = 0;
    assert_true(word_to_number("010", "N", (struct bounds){1, 10}, &number, &error));
    assert_int_equal(number, 10);
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(word_to_number(refused[i][0], "N", (struct bounds){1, 10}, &number, &error));
        assert_contains(error.message, refused[i][1]);
    }
}

TEST(only_near_names_are_suggested)
{
    struct suggestion near = {.typed = "slove"};
    struct suggestion far = {.typed = "plan.txt"};
    static const char *const names[] = {"play", "solve", "check"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        suggestion_offer(&near, names[i]);
        suggestion_offer(&far, names[i]);
    }
    assert_string_equal(near.best, "solve");
    assert_null(far.best);
}

TESTS(cmocka_unit_test(every_line_end_counts_once), cmocka_unit_test(columns_count_characters),
      cmocka_unit_test(a_hash_before_a_digit_is_no_comment),
      cmocka_unit_test(encodings_give_the_same_tokens),
      cmocka_unit_test(tokens_may_straddle_the_window),
      cmocka_unit_test(control_characters_are_spelled_out),
      cmocka_unit_test(numbers_are_whole_and_bounded),
      cmocka_unit_test(only_near_names_are_suggested))
