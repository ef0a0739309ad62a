/* A page for each frame, and of its shape: it can be shown as a slide, or printed several up. */
#include "base/escape.h"
#include "output/easel.h"
#include "output/medium.h"

bool pdf_write(struct film *film, struct error *error)
{
    struct graphics lib;
    if (!graphics_load(&lib, error))
        return false;
    const struct box page = drawing_bounds(film->width, film->height);
    struct easel easel = easel_open(
        &lib, film,
        lib.cairo_pdf_surface_create_for_stream(easel_send, film->out, page.width, page.height), 1);
    struct buffer title = {0};
    escape_text(&title, film->script->reel->title);
    lib.cairo_pdf_surface_set_metadata(easel.surface, CAIRO_PDF_METADATA_TITLE,
                                       buffer_text(&title));
    lib.cairo_pdf_surface_set_metadata(easel.surface, CAIRO_PDF_METADATA_CREATOR, PACKAGE_STRING);
    buffer_free(&title);
    while (film_next(film)) {
        drawing_draw(&easel.pen, &film->canvas);
        lib.cairo_show_page(easel.cairo);
    }
    return easel_close(&easel, error);
}
