#include "output/script.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "player/lesson.h"

static bool follows_lesson(const struct script *script)
{
    return script->lesson_views && script->reel->lesson;
}

enum picture script_picture_at(const struct script *script, uint64_t done)
{
    return follows_lesson(script) ? lesson_picture_at(script->reel->lesson, done) : script->picture;
}

/* `caption` is at `step`, or is NULL. */
static bool add_stop(struct script *script, uint64_t step, const struct cue *caption,
                     struct error *error)
{
    /* The start is no step, and further captions at a step make no more steps of it. */
    const bool again =
        caption && script->count > 0 && script->stops[script->count - 1].step == step;
    script->steps += step > 0 && !again;
    if (script->steps > SCRIPT_MAX_STEPS)
        return error_set(error,
                         "an export shows at most %d steps, and this plan has %" PRIu64
                         "; choose fewer, as in --steps 0..100",
                         SCRIPT_MAX_STEPS, script->reel->length);
    const enum picture picture =
        caption && follows_lesson(script) ? caption->picture : script_picture_at(script, step);
    RESERVE(script->stops, script->capacity, script->count + 1);
    script->stops[script->count++] = (struct stop){step, picture, caption ? caption->text : NULL};
    return true;
}

/* The first caption at or after `step`, or NULL. */
static const struct cue *caption_from(const struct lesson *lesson, uint64_t step)
{
    const struct cue *const here = lesson ? lesson_caption_at(lesson, step) : NULL;
    return here || !lesson ? here : lesson_next(lesson, NULL, step, FORWARDS);
}

/* Adds the captions from `*caption` on, up to step `last`, and moves past them. */
static bool add_captions(struct script *script, const struct cue **caption, uint64_t last,
                         struct error *error)
{
    while (*caption && (*caption)->step <= last) {
        if (!add_stop(script, (*caption)->step, *caption, error))
            return false;
        *caption = lesson_next(script->reel->lesson, *caption, (*caption)->step, FORWARDS);
    }
    return true;
}

bool script_add_steps(struct script *script, struct span span, struct error *error)
{
    const struct cue *caption = caption_from(script->reel->lesson, span.first);
    bool added = true;
    for (uint64_t step = span.first; added && step <= span.last; step++)
        added = caption && caption->step == step ? add_captions(script, &caption, step, error)
                                                 : add_stop(script, step, NULL, error);
    return added;
}

bool script_add_captions(struct script *script, struct span span, struct error *error)
{
    const struct cue *caption = caption_from(script->reel->lesson, span.first);
    return caption && caption->step <= span.last ? add_captions(script, &caption, span.last, error)
                                                 : script_add_steps(script, span, error);
}

/* Where the player's ] stops, from the start to the end. */
static bool add_landmarks(struct script *script, struct error *error)
{
    const struct reel *const reel = script->reel;
    for (uint64_t step = 0; script_add_steps(script, (struct span){step, step}, error);) {
        if (step == reel->length)
            return true;
        const uint64_t next = reel->type->next_mark(reel, step, MARK_LANDMARK, FORWARDS);
        step = next > 0 ? next : reel->length;
    }
    return false;
}

/* Reads "7" or "40..44", which it cuts in two. */
static bool read_span(char *item, uint64_t length, struct span *span, struct error *error)
{
    static const char what[] = "a step in --steps";
    const struct bounds any = {0, UINT64_MAX};
    char *const dots = strstr(item, "..");
    if (dots)
        *dots = '\0';
    const char *const last = dots ? dots + 2 : item;
    if (!word_to_number(item, what, any, &span->first, error) ||
        !word_to_number(last, what, any, &span->last, error))
        return error_add(error, "; it takes a list such as 0,7,40..44, or landmarks");
    if (span->first > span->last)
        return error_set(error, "--steps %s..%s runs backwards", item, last);
    return span->last <= length ||
           error_set(error, "--steps %s is past the end: the last step is %" PRIu64, last, length);
}

bool script_add_list(struct script *script, const char *list, struct error *error)
{
    if (utf8_same_word(list, "landmarks"))
        return add_landmarks(script, error);
    char *const items = memory_copy_string(list);
    bool added = true;
    for (char *rest = items; added && rest;) {
        char *const item = strsep(&rest, ",");
        struct span span = {0};
        added = read_span(item + strspn(item, " "), script->reel->length, &span, error) &&
                script_add_steps(script, span, error);
    }
    free(items);
    return added;
}

void script_free(struct script *script)
{
    free(script->stops);
}
