/* Watching a plan or a lesson: the player, reading again, and taking over by hand. */
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include "cli/show.h"
#include "cli/subject.h"

/* Opens `subject`, which needs subject_close either way, and returns its reel or NULL. It is called
   again for each R. */
typedef struct reel *session_loader(struct subject *subject, const struct arguments *arguments,
                                    struct error *error);

/* Plays on `terminal`, or for NULL on one of its own, which it opens once the input is known to be
   good. */
void session_run(session_loader *load, const struct arguments *arguments, struct terminal *terminal,
                 struct error *error);

#endif
