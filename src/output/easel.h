/* A pen that draws with cairo, for PNG, PDF and GIF. */
#ifndef OUTPUT_EASEL_H
#define OUTPUT_EASEL_H

#include "output/drawing.h"
#include "output/film.h"
#include "output/fonts.h"

struct easel {
    struct pen pen;
    const struct graphics *lib; /* borrowed */
    cairo_surface_t *surface;
    cairo_t *cairo;
    struct fonts fonts;
};

/* Takes the surface over. If anything has failed by then, easel_close says so. */
struct easel easel_open(const struct graphics *lib, const struct film *film,
                        cairo_surface_t *surface, double scale);
/* On an image of a frame, with `scale` pixels to the unit. */
struct easel easel_open_image(const struct graphics *lib, const struct film *film, double scale);
/* Also warns, on standard error, if some character had no font. */
bool easel_close(struct easel *easel, struct error *error);

/* For cairo to write to a FILE with. Faults stay in the stream, for its owner to find. */
cairo_status_t easel_send(void *file, const unsigned char *bytes, unsigned count);

#endif
