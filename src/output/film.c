#include "output/film.h"

#include <string.h>

#include "base/interrupt.h"
#include "base/utf8.h"
#include "player/screen.h"

enum { FRAMES_A_SECOND = 20, MOST_FRAMES_A_STEP = 40, COLUMNS_READ_A_SECOND = 15 };
enum { HOLD_CUT = 1, HOLD_CAPTION = 2, HOLD_END = 3, HOLD_BROKEN = 4 }; /* in seconds */

static bool is_new_step(const struct script *script, size_t index)
{
    return index == 0 || script->stops[index - 1].step != script->stops[index].step;
}

/* Whether a stop is one step on from the stop before it. */
static bool follows_on(const struct script *script, size_t index)
{
    return index > 0 && script->stops[index - 1].step + 1 == script->stops[index].step;
}

/* How long the picture stands still at a stop. */
static double hold_at(const struct script *script, size_t index)
{
    const struct reel *const reel = script->reel;
    const struct stop *const stop = &script->stops[index];
    const double reading =
        stop->speech ? HOLD_CAPTION + (double)utf8_width(stop->speech) / COLUMNS_READ_A_SECOND : 0;
    if (stop->step > 0 && stop->step == reel->type->next_mark(reel, 0, MARK_BROKEN, FORWARDS) &&
        is_new_step(script, index))
        return HOLD_BROKEN + reading;
    if (index + 1 == script->count)
        return MAX(reading, HOLD_END);
    return stop->step == 0 || !follows_on(script, index + 1) ? MAX(reading, HOLD_CUT) : reading;
}

/* Moves on by a frame, and says what is in it. */
static struct screen advance(struct film *film)
{
    const struct script *const script = film->script;
    const size_t index = film->next_stop;
    const struct stop *const stop = &script->stops[index];
    const bool moves = film->speed > 0 && stop->step > 0 && is_new_step(script, index);
    const int frames = moves ? (int)CLAMP(FRAMES_A_SECOND / film->speed, 1, MOST_FRAMES_A_STEP) : 1;
    struct screen screen = {
        .reel = script->reel,
        .moment = {stop->step, (double)++film->next_frame / frames, stop->picture, NULL},
        .done = stop->step,
    };
    film->ends += moves ? 1 / (film->speed * frames) : 0;
    film->arrival = film->next_frame == frames && is_new_step(script, index) ? stop->step : 0;
    if (film->next_frame == frames) {
        screen.speech = stop->speech;
        film->ends += hold_at(script, index);
        film->next_stop++;
        film->next_frame = 0;
    } else {
        screen.moment.picture = script_picture_at(script, stop->step - 1);
        screen.done -= follows_on(script, index);
    }
    return screen;
}

bool film_next(struct film *film)
{
    const size_t count = film->script->count;
    if (film->next_stop == count || interrupt_pending() || ferror(film->out)) {
        progress_end(&film->progress);
        return false;
    }
    if (film->progress.wanted)
        progress_update(&film->progress, film->next_stop, count);

    film->begins = film->ends;
    struct screen screen = advance(film);
    while (film->ends - film->begins < film->shortest && film->next_stop < count)
        screen = advance(film);
    canvas_free(&film->before);
    film->before = film->canvas;
    film->canvas = canvas_new(film->width, film->height, film->look);
    screen_paint(&screen, &film->canvas);
    return true;
}

bool film_changed(const struct film *film, int x, int y)
{
    const struct cell *const now = canvas_cell(&film->canvas, x, y);
    const struct cell *const was = canvas_cell(&film->before, x, y);
    return !was || memcmp(now, was, offsetof(struct cell, hit)) != 0;
}

void film_close(struct film *film)
{
    progress_end(&film->progress);
    canvas_free(&film->canvas);
    canvas_free(&film->before);
}
