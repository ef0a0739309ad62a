/* A solution's plan for one puzzle, to be played or checked: what --run does. */
#ifndef JUDGE_RECORDING_H
#define JUDGE_RECORDING_H

#include "base/text.h"
#include "engine/puzzle.h"

/* A zeroed one is empty. Its owner calls recording_free, even after a failure. */
struct recording {
    struct buffer name, plan; /* for a text */
    struct buffer trouble;    /* what went wrong with the run, in a line; or empty */
    struct buffer debug;      /* all that it printed besides the plan, or that the compiler did */
    struct buffer remarks;    /* the last lines of that */
};

/* Builds and runs the solution at `path`, without a word to the terminal. A run that goes wrong is
   no failure: its plan is then the whole steps that it had printed. */
bool recording_make(struct recording *recording, const char *path, const struct puzzle *puzzle,
                    struct error *error);
/* It borrows from the recording. */
struct text recording_text(const struct recording *recording);
void recording_free(struct recording *recording);

#endif
