/* A plan that a person is making, a step at a time. */
#ifndef ENGINE_DRAFT_H
#define ENGINE_DRAFT_H

#include "engine/plan.h"

/* Each version is a splice onto the one before, so undoing is dropping the last. */
struct draft {
    const struct plan *origin; /* borrowed */
    struct plan **versions;    /* at least one */
    size_t count, capacity;
    struct state *state; /* after the last step */
};

/* Begins with the first `kept` steps of `origin`, or as many of them as are legal. */
struct draft draft_open(const struct plan *origin, uint64_t kept);
void draft_close(struct draft *draft);

/* Valid until the draft changes. */
static inline const struct plan *draft_plan(const struct draft *draft)
{
    return draft->versions[draft->count - 1];
}

/* Adds the step even if it is illegal, so that it can be shown going wrong and then undone. */
void draft_add(struct draft *draft, const struct step *step);
/* Adds a cheapest way on to the goal, which one undo takes back. */
bool draft_finish(struct draft *draft, struct error *error);
/* Returns false at the start. */
bool draft_undo(struct draft *draft);
/* Says a best next step. */
bool draft_hint(struct draft *draft, struct buffer *out, struct error *error);
/* Writes a plan file that names its puzzle. */
bool draft_save(const struct draft *draft, const char *path, struct error *error);

#endif
