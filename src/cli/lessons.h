/* Finding a lesson: a built-in one by its name, or a file. */
#ifndef CLI_LESSONS_H
#define CLI_LESSONS_H

#include "base/embedded.h"
#include "cli/subject.h"

extern const struct embedded built_in_lessons[];

/* Returns a reel with its `lesson`, for reel_close, or NULL. It borrows `name` and the subject,
   which needs subject_close either way. */
struct reel *lessons_open(struct subject *subject, const char *name, struct error *error);

#endif
