#include "output/storyboard.h"

#include "base/escape.h"
#include "output/medium.h"

enum { WIDTH = 80, HEIGHT = 23, MOST_STEPS = 500 };

/* A frame has room for only the last few lines. */
static void print_remarks(const char *remarks, FILE *out)
{
    if (!remarks || !*remarks)
        return;
    fputs("\nWhat the solution printed:\n", out);
    escape_lines(out, "  ", remarks, SIZE_MAX);
}

bool storyboard_write(struct film *film, struct error *error)
{
    (void)error;
    struct buffer text = {0};
    for (const char *gap = ""; film_next(film); gap = "\n") {
        buffer_truncate(&text, 0);
        canvas_to_text(&film->canvas, &text);
        fprintf(film->out, "%s%s", gap, buffer_text(&text));
    }
    buffer_free(&text);
    print_remarks(film->script->reel->remarks, film->out);
    return true;
}

void storyboard_print(const struct reel *reel, struct moment first, bool ascii, FILE *out)
{
    _Static_assert(MOST_STEPS < (int)SCRIPT_MAX_STEPS, "so that nothing here can fail");
    const uint64_t last = MIN(reel->length, first.step + MOST_STEPS);
    struct error unused;
    struct script script = {.reel = reel, .picture = first.picture, .lesson_views = true};
    struct film film = {.script = &script,
                        .width = WIDTH,
                        .height = HEIGHT,
                        .look = {PALETTE_NONE, ascii},
                        .out = out};
    script_add_captions(&script, (struct span){first.step, last}, &unused);
    storyboard_write(&film, &unused);
    film_close(&film);
    script_free(&script);
    if (last < reel->length)
        fprintf(out,
                "\nThat was %d steps. For the other %" PRIu64 ", add --step %" PRIu64
                ", or play it on a terminal.\n",
                MOST_STEPS, reel->length - last, last);
}
