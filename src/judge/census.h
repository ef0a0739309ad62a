/* What POSIX cannot tell of running processes, for Linux and macOS. Elsewhere the census is empty,
   and limits are held only by setrlimit, the clock, and what a process has used when it ends. */
#ifndef JUDGE_CENSUS_H
#define JUDGE_CENSUS_H

#include <sys/types.h>

#include "base/common.h"

/* The processes of the whole machine. Start with a zeroed one, and free `pids`. */
struct census {
    pid_t *pids;
    size_t count, capacity;
};

struct usage {
    double seconds; /* of CPU time */
    uint64_t bytes; /* resident */
};

void census_take(struct census *census);
/* Adds what a process uses now. */
void census_add_usage(pid_t pid, struct usage *usage);
/* Whether the orphans among our descendants become our children. Only Linux can do that. */
void census_adopt_orphans(bool adopt);

#endif
