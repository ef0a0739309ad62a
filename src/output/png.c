/* A frame as a PNG. */
#include "output/easel.h"
#include "output/medium.h"

enum { SCALE = 2 };

bool png_write(struct film *film, struct error *error)
{
    struct graphics lib;
    if (!graphics_load(&lib, error))
        return false;
    struct easel easel = easel_open_image(&lib, film, SCALE);
    if (film_next(film))
        drawing_draw(&easel.pen, &film->canvas);
    const cairo_status_t status =
        lib.cairo_surface_write_to_png_stream(easel.surface, easel_send, film->out);
    return easel_close(&easel, error) && (!status || error_set(error, "cannot make the PNG: %s",
                                                               lib.cairo_status_to_string(status)));
}
