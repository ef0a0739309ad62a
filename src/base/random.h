/* Seeded random numbers that are the same on every machine: Vigna's SplitMix64. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include "base/common.h"

struct random {
    uint64_t state; /* begins as the seed */
};

static inline uint64_t random_below(struct random *random, uint64_t bound)
{
    uint64_t bits = random->state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return (bits ^ bits >> 31) % bound;
}

#endif
