/* Replays a plan's text through the rules, without storing it. */
#ifndef ENGINE_VALIDATOR_H
#define ENGINE_VALIDATOR_H

#include "base/text.h"
#include "engine/report.h"

/* Fills in `report`, which needs freeing only on success. */
bool validator_check(const struct puzzle *puzzle, const struct text *text, struct report *report,
                     struct error *error);

/* For an illegal plan: the hint of a misreading under which it is legal and finished, or NULL. */
const char *validator_find_hint(const struct puzzle *puzzle, const struct text *text);

#endif
