/* Processes that run side by side in a temporary folder. While a crew is open, the signals that end
   the program are held, so that neither a process nor a file outlives it. */
#ifndef JUDGE_CREW_H
#define JUDGE_CREW_H

#include "judge/process.h"

enum { CREW_MAX = 256 }; /* their pipes must fit an fd_set */

struct crew;

/* Returns a crew of up to `size` processes for crew_close, or NULL. */
struct crew *crew_open(size_t size, struct error *error);
void crew_close(struct crew *crew);

/* Absolute. Each process works in a folder of its own inside this one. */
const char *crew_folder(const struct crew *crew);
bool crew_is_idle(const struct crew *crew);
bool crew_has_room(const struct crew *crew);

/* There must be room. */
bool crew_start(struct crew *crew, const struct order *order, struct error *error);
/* Waits for any one run to end. Fails if the program is interrupted. */
bool crew_wait(struct crew *crew, struct run *run, struct error *error);
/* Both of those, for an idle crew. */
bool crew_run(struct crew *crew, const struct order *order, struct run *run, struct error *error);
/* Kills the processes that are running, and forgets them. */
void crew_dismiss(struct crew *crew);

#endif
