#include "player/lesson.h"

#include <stdlib.h>

#include "base/utf8.h"
#include "engine/reader.h"

static bool take_directive(struct lesson *lesson, struct directive *directive, uint64_t step)
{
    const char *const value = buffer_text(&directive->value);
    struct cue cue = {step, lesson_picture_at(lesson, step), NULL};
    if (utf8_same_word(directive->key, "view")) {
        cue.picture = utf8_same_word(value, "why") ? PICTURE_WHY : PICTURE_SCENE;
        if (cue.picture == PICTURE_SCENE && !utf8_same_word(value, "scene"))
            return false;
    } else if (utf8_same_word(directive->key, "say")) {
        cue.text = memory_copy_string(value);
    } else {
        if (utf8_same_word(directive->key, "title") && !lesson->title)
            lesson->title = memory_copy_string(value);
        return true;
    }
    RESERVE(lesson->cues, lesson->capacity, lesson->count + 1);
    lesson->cues[lesson->count++] = cue;
    return true;
}

struct lesson *lesson_read(const struct text *text, const struct plan *plan, struct error *error)
{
    struct lesson *const lesson = memory_new(1, sizeof *lesson);
    struct scanner scanner;
    struct directive directive = {0};
    uint64_t step = 0;
    bool read = true;
    scanner_start(&scanner, text);
    while (read && directive_next(&scanner, &directive)) {
        while (step < plan->report.steps &&
               plan->type->line_at(plan, step + 1) <= directive.place.line)
            step++;
        if (!take_directive(lesson, &directive, step))
            read = error_at(error, text->name, directive.place,
                            "a view is 'why' or 'scene', not '%s'", buffer_text(&directive.value));
    }
    buffer_free(&directive.value);
    if (read && scanner_check(&scanner, error))
        return lesson;
    lesson_free(lesson);
    return NULL;
}

void lesson_free(struct lesson *lesson)
{
    if (!lesson)
        return;
    for (size_t i = 0; i < lesson->count; i++)
        free(lesson->cues[i].text);
    free(lesson->cues);
    free(lesson->title);
    free(lesson);
}

/* How many cues come at or before step `done`. */
static size_t count_passed(const struct lesson *lesson, uint64_t done)
{
    size_t passed = lesson->count;
    while (passed > 0 && lesson->cues[passed - 1].step > done)
        passed--;
    return passed;
}

const struct cue *lesson_next(const struct lesson *lesson, const struct cue *current, uint64_t done,
                              enum direction direction)
{
    ptrdiff_t i = current ? current - lesson->cues + direction
                          : (ptrdiff_t)count_passed(lesson, done) - (direction == BACKWARDS);
    for (; i >= 0 && (size_t)i < lesson->count; i += direction)
        if (lesson->cues[i].text)
            return &lesson->cues[i];
    return NULL;
}

const struct cue *lesson_caption_at(const struct lesson *lesson, uint64_t done)
{
    const struct cue *first = NULL;
    for (size_t i = count_passed(lesson, done); i > 0 && lesson->cues[i - 1].step == done; i--)
        first = lesson->cues[i - 1].text ? &lesson->cues[i - 1] : first;
    return first;
}

enum picture lesson_picture_at(const struct lesson *lesson, uint64_t done)
{
    const size_t passed = count_passed(lesson, done);
    return passed > 0 ? lesson->cues[passed - 1].picture : PICTURE_SCENE;
}
