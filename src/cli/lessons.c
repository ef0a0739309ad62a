#include "cli/lessons.h"

#include <unistd.h>

#include "engine/reader.h"
#include "player/lesson.h"
#include "puzzles/kinds.h"

enum { CAPTION_ROWS = 3 };

static bool open_text(struct text *text, const char *name, struct error *error)
{
    const struct embedded *const built_in = embedded_find(built_in_lessons, name);
    if (built_in) {
        *text = text_from_memory(name, built_in->bytes, built_in->size);
        return true;
    }
    if (strcmp(name, "-") == 0 || access(name, F_OK) == 0)
        return text_open(text, name, PLAN_MAX_MIB, error);
    struct suggestion suggestion = {.typed = name};
    for (const struct embedded *lesson = built_in_lessons; lesson->name; lesson++)
        suggestion_offer(&suggestion, lesson->name);
    error_set(error, "there is no lesson or file '%s'", name);
    return suggestion.best ? suggestion_add(&suggestion, error)
                           : error_add(error, "; 'marbles demo --list' names the lessons");
}

struct reel *lessons_open(struct subject *subject, const char *name, struct error *error)
{
    *subject = (struct subject){.path = name};
    if (open_text(&subject->text, name, error))
        subject->puzzle = kinds_open_named(&subject->text, error);
    struct reel *const reel = subject->puzzle ? subject_reel(subject, error) : NULL;
    if (reel)
        reel->lesson = lesson_read(&subject->text, reel->plan, error);
    if (!reel || !reel->lesson) {
        reel_close(reel);
        return NULL;
    }
    reel->title = reel->lesson->title ? reel->lesson->title : reel->title;
    reel->caption_rows = CAPTION_ROWS;
    return reel;
}
