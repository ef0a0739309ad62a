/* A sink that prints steps in one of their notation's formats, in constant memory. */
#ifndef ENGINE_PRINTER_H
#define ENGINE_PRINTER_H

#include <stdio.h>

#include "engine/plan.h"

struct printer {
    struct sink sink; /* asks for no more once a write has failed; ferror tells afterwards */
    const struct puzzle *puzzle;
    const struct format *format;
    FILE *out;
    struct state *state;
    struct buffer pending;
    bool begun;
};

/* Finds a format by its name; NULL is the default one. */
const struct format *printer_find_format(const struct puzzle *puzzle, const char *name,
                                         struct error *error);

/* Prints one plan, from the start. A printer that is given no step prints nothing. */
struct printer printer_open(const struct puzzle *puzzle, const struct format *format, FILE *out);
void printer_close(struct printer *printer);

void printer_print_plan(const struct plan *plan, const struct format *format, FILE *out);

#endif
