#include "output/storyboard.h"

#include "player/screen.h"

enum { WIDTH = 80, HEIGHT = 23, MOST_STEPS = 500 };

void storyboard_print(const struct reel *reel, struct moment first, bool ascii, FILE *out)
{
    const uint64_t last = MIN(reel->length, first.step + MOST_STEPS);
    struct buffer text = {0};
    for (struct moment moment = first; moment.step <= last && !ferror(out); moment.step++) {
        struct canvas canvas = canvas_new(WIDTH, HEIGHT, (struct look){PALETTE_NONE, ascii});
        screen_paint(&(struct screen){.reel = reel, .moment = moment, .done = moment.step},
                     &canvas);
        buffer_truncate(&text, 0);
        canvas_to_text(&canvas, &text);
        fprintf(out, "%s%s", moment.step > first.step ? "\n" : "", buffer_text(&text));
        canvas_free(&canvas);
    }
    buffer_free(&text);
    if (last < reel->length)
        fprintf(out,
                "\nThat was %d steps. For the other %" PRIu64 ", add --step %" PRIu64
                ", or play it on a terminal.\n",
                MOST_STEPS, reel->length - last, last);
}
