/* A validated plan that can be entered at any step. Rewinding and jumping are both `state_at`, so
   there is no code for undoing a step. Steps count from 1, and state K is that after K steps. */
#ifndef ENGINE_PLAN_H
#define ENGINE_PLAN_H

#include "base/text.h"
#include "engine/report.h"

enum mark { MARK_BROKEN, MARK_WASTED, MARK_LANDMARK, MARK_KINDS };
enum direction { BACKWARDS = -1, FORWARDS = 1 };

struct plan_type {
    struct step (*step_at)(const struct plan *, uint64_t number);
    void (*state_at)(const struct plan *, uint64_t done, struct state *state);
    /* The nearest step with `mark` beyond step `from`, or 0 where there is none. */
    uint64_t (*next_mark)(const struct plan *, uint64_t from, enum mark mark,
                          enum direction direction);
    /* Optional: the line of the plan's text on which a step begins; 0 if it has none. */
    uint32_t (*line_at)(const struct plan *, uint64_t number);
    /* Optional: frees what the type's own struct points to. */
    void (*close)(struct plan *);
};

/* It is the first member of its type's own struct. The puzzle must outlive it. */
struct plan {
    const struct plan_type *type;
    const struct puzzle *puzzle;
    struct report report; /* whose `steps` is the plan's length */
};

/* These return a plan for plan_close, or NULL. The text is not needed afterwards. */
struct plan *plan_read(const struct puzzle *puzzle, const struct text *text, struct error *error);
struct plan *plan_solve(const struct puzzle *puzzle, struct method method, struct error *error);
/* As plan_solve, for the way on from a state. A solver's formula is given whole. */
struct plan *plan_solve_from(const struct puzzle *puzzle, const struct state *from,
                             struct method method, struct error *error);
void plan_close(struct plan *plan);
/* For the caller to free. */
struct state *plan_last_state(const struct plan *plan);

/* A walk along a plan. Its frame is that of a finished step, and points into the walk. */
struct walk {
    struct frame frame;
    struct state *before, *after;
};

struct walk walk_open(const struct plan *plan, uint64_t number);
/* Goes one step on; false at the end. */
bool walk_next(struct walk *walk);
void walk_close(struct walk *walk);

#endif
