#include "puzzles/rooms/bound.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

struct figure figure_of(uint64_t number)
{
    return (struct figure){number, log10((double)number)};
}

static struct figure measure(const mpz_t number)
{
    long exponent = 0;
    const double fraction = mpz_get_d_2exp(&exponent, number);
    return (struct figure){saturate(number), log10(fraction) + (double)exponent * log10(2)};
}

struct figure_text figure_write(struct figure figure, int width)
{
    struct figure_text out;
    const int digits = snprintf(out.text, sizeof out.text, "%" PRIu64, figure.exact);
    if (figure.exact < UINT64_MAX && digits <= MAX(width, 5))
        return out;
    if (isinf(figure.magnitude))
        return (struct figure_text){"-"};
    /* The carry of 9.95 and above goes into the exponent. */
    const int exponent = (int)(figure.magnitude + 1 - log10(9.95));
    const double mantissa = pow(10, figure.magnitude - exponent);
    if (snprintf(out.text, sizeof out.text, "%.1fe%d", mantissa, exponent) > width)
        snprintf(out.text, sizeof out.text, "%.0fe%d", mantissa, exponent);
    return out;
}

/* The last trip through a door delivers at most C-1 cards, and each round trip before it C-2. */
void bound_init(struct bound *bound, uint64_t capacity, uint64_t count)
{
    const struct figure endless = {UINT64_MAX, INFINITY};
    mpz_t trips;
    mpz_t passes;
    mpz_inits(bound->least, trips, passes, NULL);
    bound->way_out = true;
    bound->demand = memory_new((size_t)count + 2, sizeof *bound->demand);
    bound->demand[count + 1].cards = figure_of(0);
    for (uint64_t room = count + 1; room-- > 0;) {
        mpz_sub_ui(trips, bound->least, capacity - 1);
        if (mpz_sgn(trips) <= 0) {
            mpz_set_ui(trips, 0);
        } else if (capacity >= 3) {
            mpz_cdiv_q_ui(trips, trips, capacity - 2);
        } else {
            bound->way_out = false;
            bound->demand[room] = (struct demand){endless, endless, endless};
            continue;
        }
        mpz_mul_ui(passes, trips, 2);
        mpz_add_ui(passes, passes, 1);
        mpz_add(bound->least, bound->least, passes);
        bound->demand[room] =
            (struct demand){measure(bound->least), measure(trips), measure(passes)};
    }
    mpz_clears(trips, passes, NULL);
}

void bound_free(struct bound *bound)
{
    mpz_clear(bound->least);
    free(bound->demand);
}
