/* A progress bar with the time left, on standard error if that is a terminal. It appears only once
   the work has taken a second. */
#ifndef BASE_PROGRESS_H
#define BASE_PROGRESS_H

#include "base/common.h"

struct progress {
    const char *label; /* a word or two of our own */
    double began, next;
    bool wanted, shown;
};

struct progress progress_begin(const char *label);
/* Reads the clock, so a hot loop calls it now and then. */
void progress_update(struct progress *progress, uint64_t done, uint64_t total);
/* Wipes the bar. An update brings it back. */
void progress_end(struct progress *progress);

#endif
