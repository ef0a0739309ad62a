/* The type of plan that keeps its steps in memory, validating them as they come. */
#ifndef ENGINE_STORE_H
#define ENGINE_STORE_H

#include "engine/plan.h"

struct store;

/* Its steps go on from the state `from`, or for NULL from the start. */
struct store *store_new(const struct puzzle *puzzle, const struct state *from);
struct sink *store_sink(struct store *store);
/* Gives the verdict, and turns the store into a plan. */
struct plan *store_finish(struct store *store);

#endif
