/* The lower bound, door by door: what the rules hold a plan to, and what the views explain. */
#ifndef PUZZLES_ROOMS_BOUND_H
#define PUZZLES_ROOMS_BOUND_H

#include <gmp.h>

#include "base/common.h"

/* A number that may have thousands of digits, as far as a screen can show it. */
struct figure {
    uint64_t exact;   /* UINT64_MAX if it is that large or larger */
    double magnitude; /* its logarithm to base 10; infinite where no number would be enough */
};

/* What it takes to get out from one room. */
struct demand {
    struct figure cards;  /* that must be in the room */
    struct figure trips;  /* through its door and back */
    struct figure passes; /* through that door, either way */
};

/* Its owner calls bound_free. */
struct bound {
    bool way_out;
    mpz_t least;           /* M(C,R), if there is a way out */
    struct demand *demand; /* for each room, from the start to the outside */
};

void bound_init(struct bound *bound, uint64_t capacity, uint64_t count);
void bound_free(struct bound *bound);

/* Text that lives as long as the expression that asks for it. */
struct figure_text {
    char text[32];
};

struct figure figure_of(uint64_t number);
/* All the digits if they fit in `width` columns, or else as 3.4e13; "-" for an infinite one. */
struct figure_text figure_write(struct figure figure, int width);

/* UINT64_MAX if `number` is that large or larger. */
static inline uint64_t saturate(const mpz_t number)
{
    uint64_t word = 0;
    if (mpz_sizeinbase(number, 2) > 64)
        return UINT64_MAX;
    mpz_export(&word, NULL, 1, sizeof word, 0, 0, number);
    return word;
}

#endif
