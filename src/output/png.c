/* A frame as a PNG. */
#include "output/easel.h"
#include "output/medium.h"

enum { SCALE = 2 };

bool png_write(struct film *film, struct error *error)
{
    struct easel easel = easel_open_image(film, SCALE);
    if (film_next(film))
        drawing_draw(&easel.pen, &film->canvas);
    const cairo_status_t status =
        cairo_surface_write_to_png_stream(easel.surface, easel_send, film->out);
    return easel_close(&easel, error) &&
           (!status || error_set(error, "cannot make the PNG: %s", cairo_status_to_string(status)));
}
