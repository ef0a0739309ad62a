/* Scripts, the timing of films, and drawing. The files themselves are read in cli/. */
#include <math.h>

#include "cli/lessons.h"
#include "output/drawing.h"
#include "output/film.h"
#include "output/storyboard.h"
#include "player/lesson.h"
#include "unit/support.h"

TEST(the_limit_is_5000_steps_at_any_length)
{
    const struct reel reel = {.length = INT64_MAX};
    struct error error = {0};
    struct script script = {.reel = &reel};
    assert_true(script_add_list(&script, "0..4999, 9223372036854775807", &error));
    assert_int_equal(script.count, 5001);
    assert_int_equal(script.stops[5000].step, INT64_MAX);
    assert_false(script_add_list(&script, "1..9223372036854775807", &error));
    assert_contains(error.message, "5000");
    script_free(&script);
}

TEST(an_animation_holds_on_the_first_broken_rule_and_at_both_ends)
{
    struct puzzle *const puzzle = open_puzzle("2 3 2");
    struct reel *const reel =
        reel_of_plan(read_plan(puzzle, "0 0 0 1  0 0 0 1  1 1 1 2  0 1 1 1"), "plan");
    struct error error;
    struct script script = {.reel = reel};
    assert_true(script_add_steps(&script, (struct span){0, 4}, &error));
    struct film film = {.script = &script, .width = 80, .height = 24, .speed = 20, .out = stdout};
    static const int hundredths[] = {100, 5, 405, 5, 305};
    for (size_t i = 0; i < COUNT_OF(hundredths); i++) {
        assert_true(film_next(&film));
        assert_int_equal(film.arrival, i);
        assert_int_equal(lround(100 * (film.ends - film.begins)), hundredths[i]);
    }
    assert_false(film_next(&film));
    film_close(&film);
    script_free(&script);
    reel_close(reel);
    puzzle_close(puzzle);
}

TEST(every_caption_is_held_long_enough_to_read_in_its_own_view)
{
    struct error error;
    struct subject subject;
    struct reel *const reel = lessons_open(&subject, "lower-bound", &error);
    struct script script = {.reel = reel, .lesson_views = true};
    assert_true(script_add_steps(&script, (struct span){0, reel->length}, &error));
    struct film film = {.script = &script, .width = 80, .height = 24, .speed = 1e6, .out = stdout};
    const struct cue *caption = lesson_caption_at(reel->lesson, 0);
    assert_non_null(caption);
    for (const struct stop *stop = script.stops; film_next(&film); stop++) {
        if (!stop->speech)
            continue;
        assert_ptr_equal(stop->speech, caption->text);
        assert_int_equal(stop->picture, caption->picture);
        assert_true(film.ends - film.begins > (double)strlen(stop->speech) / 15);
        caption = lesson_next(reel->lesson, caption, stop->step, FORWARDS);
    }
    assert_null(caption);
    film_close(&film);
    script_free(&script);
    reel_close(reel);
    subject_close(&subject);
}

TEST(a_storyboard_has_the_captions_and_ends_with_the_remarks)
{
    struct error error;
    struct subject subject;
    struct reel *const reel = lessons_open(&subject, "naive", &error);
    reel->remarks = "one\r\ntwo \033[2J\nthree";
    char *text = NULL;
    size_t size = 0;
    FILE *const out = open_memstream(&text, &size);
    storyboard_print(reel, (struct moment){.step = 2, .phase = 1}, false, out);
    fclose(out);
    assert_contains(text, "So far, so good.");
    assert_null(strstr(text, "step 0/9"));
    assert_null(strstr(text, "step 4/9"));
    assert_null(strchr(text, '\033'));
    assert_string_equal(strstr(text, "What the solution printed"),
                        "What the solution printed:\n  one\n  two \\x1b[2J\n  three\n");
    free(text);
    reel_close(reel);
    subject_close(&subject);
}

TEST(each_colour_is_its_own_nearest)
{
    assert_int_equal(theme_colour(214), 0xFFAF00);
    assert_int_equal(theme_colour(244), 0x808080);
    for (int number = THEME_FIRST; number < THEME_FIRST + THEME_COLOURS; number++)
        assert_int_equal(theme_nearest(theme_colour(number)), number);
}

enum { SIDE = 3, SPAN = SIDE * CELL_HEIGHT + 2 * DRAWING_MARGIN };

/* A pen with a pixel to the unit, which takes only rectangles. */
struct raster {
    struct pen pen;
    rgb pixels[SPAN][SPAN];
};

static void fill(struct pen *pen, struct box box, rgb ink)
{
    for (int y = (int)box.y; y < box.y + box.height; y++)
        for (int x = (int)box.x; x < box.x + box.width; x++)
            ((struct raster *)pen)->pixels[y][x] = ink;
}

/* The character, among blanks, inks this rectangle of its cell and nothing else. */
static void assert_inks(uint32_t character, struct rect inked)
{
    struct raster raster = {.pen = {.fill = fill, .theme = {.ink = 1, .paper = 0}}};
    struct canvas canvas = canvas_new(SIDE, SIDE, FULL_LOOK);
    canvas_put(&canvas, 1, 1, STYLE_PLAIN, character);
    drawing_draw(&raster.pen, &canvas);
    inked.x += DRAWING_MARGIN + CELL_WIDTH;
    inked.y += DRAWING_MARGIN + CELL_HEIGHT;
    for (int y = 0; y < SPAN; y++)
        for (int x = 0; x < SPAN; x++)
            assert_int_equal(raster.pixels[y][x], x >= inked.x && x < inked.x + inked.width &&
                                                      y >= inked.y && y < inked.y + inked.height);
    canvas_free(&canvas);
}

TEST(blocks_are_exact_and_their_overlaps_are_covered)
{
    for (int i = 1; i <= 8; i++) {
        assert_inks(
            U"▁▂▃▄▅▆▇█" [i - 1], (struct rect) { 0, 16 - 2 * i, 8, 2 * i });
        assert_inks(
            U"▏▎▍▌▋▊▉█" [i - 1], (struct rect) { 0, 0, i, 16 });
    }
    for (int i = 0; i < 4; i++)
        assert_inks(
            U"▘▝▖▗" [i], (struct rect) { i % 2 * 4, i / 2 * 8, 4, 8 });
    assert_inks(U'▀', (struct rect){0, 0, 8, 8});
    assert_inks(U'▔', (struct rect){0, 0, 8, 2});
    assert_inks(U'▐', (struct rect){4, 0, 4, 16});
    assert_inks(U'▕', (struct rect){7, 0, 1, 16});
    assert_inks(U'━', (struct rect){0, 7, 8, 2});
    assert_inks(U'┃', (struct rect){3, 0, 2, 16});
}

TESTS(cmocka_unit_test(the_limit_is_5000_steps_at_any_length),
      cmocka_unit_test(an_animation_holds_on_the_first_broken_rule_and_at_both_ends),
      cmocka_unit_test(every_caption_is_held_long_enough_to_read_in_its_own_view),
      cmocka_unit_test(a_storyboard_has_the_captions_and_ends_with_the_remarks),
      cmocka_unit_test(each_colour_is_its_own_nearest),
      cmocka_unit_test(blocks_are_exact_and_their_overlaps_are_covered))
