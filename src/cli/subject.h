/* What a command is about: the [PUZZLE] [PLAN] of its command line. */
#ifndef CLI_SUBJECT_H
#define CLI_SUBJECT_H

#include "cli/command.h"
#include "judge/recording.h"
#include "player/reel.h"

struct subject {
    struct puzzle *puzzle;
    const char *path; /* of the plan, or of the solution that --run ran; NULL for the solver's */
    struct text text; /* open if there is a path */
    struct method method;
    struct recording recording; /* of --run, or empty */
};

/* What a command does where no PLAN is given. */
enum plan_use {
    PLAN_REFUSED,   /* it takes none anyway, and must have a puzzle */
    PLAN_OR_STDIN,  /* it reads standard input */
    PLAN_OR_SOLVER, /* it takes the solver's, and 4 5 12 if there is no PUZZLE either */
};

/* With --run, builds and runs the solution, and prints nothing. Needs subject_close even after a
 * failure. */
bool subject_open(struct subject *subject, const struct arguments *arguments, enum plan_use use,
                  struct error *error);
/* Reads or solves the plan. Returns a reel for reel_close, which borrows from the subject, or NULL.
 */
struct reel *subject_reel(const struct subject *subject, struct error *error);
void subject_close(struct subject *subject);

#endif
