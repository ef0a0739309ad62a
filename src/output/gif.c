/* An animated GIF. Its palette is xterm's, so that only the edges of letters and signs lose by it.
   Only the rows that change are drawn again, and only the pixels that do are stored. */
#include <cgif.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "output/easel.h"
#include "output/medium.h"

#define SCALE 1.5
#define SHORTEST 0.04 /* seconds; browsers slow much shorter frames down */

enum { UNCHANGED = THEME_COLOURS }; /* the transparent place in the palette, after the colours */

struct gif {
    struct easel easel;
    int width, height; /* in pixels */
    uint8_t *pixels;   /* places in the palette */
    uint8_t *changes;  /* cgif could find these itself, but takes twice as long over it */
};

static int send_bytes(void *file, const uint8_t *bytes, size_t count)
{
    return (int)easel_send(file, bytes, (unsigned)count);
}

static CGIF *begin(const struct gif *gif, FILE *out)
{
    uint8_t palette[3 * (UNCHANGED + 1)] = {0};
    for (int i = 0; i < 3 * THEME_COLOURS; i++)
        palette[i] = (uint8_t)rgb_channel(theme_colour(THEME_FIRST + i / 3), i % 3);
    return cgif_newgif(&(CGIF_Config){.pGlobalPalette = palette,
                                      .numGlobalPaletteEntries = UNCHANGED + 1,
                                      .attrFlags = CGIF_ATTR_IS_ANIMATED,
                                      .width = (uint16_t)gif->width,
                                      .height = (uint16_t)gif->height,
                                      .pWriteFn = send_bytes,
                                      .pContext = out});
}

/* Takes the lines of pixels that `box` covers from the easel. */
static void take_pixels(const struct gif *gif, struct box box)
{
    const struct graphics *const lib = gif->easel.lib;
    lib->cairo_surface_flush(gif->easel.surface);
    /* At four bytes to the pixel, lines have no padding. */
    const uint32_t *const image = (void *)lib->cairo_image_surface_get_data(gif->easel.surface);
    const size_t width = (size_t)gif->width;
    const size_t first = (size_t)(box.y * SCALE) * width;
    const size_t end = (size_t)((box.y + box.height) * SCALE) * width;
    uint8_t place = 0;
    for (size_t i = first; image && i < end; i++) {
        if (i == first || image[i] != image[i - 1])
            place = (uint8_t)(theme_nearest(image[i]) - THEME_FIRST);
        if (gif->pixels[i] != place)
            gif->pixels[i] = gif->changes[i] = place;
    }
}

static void update_row(struct gif *gif, const struct film *film, int y)
{
    const struct graphics *const lib = gif->easel.lib;
    int x = 0;
    while (x < film->width && !film_changed(film, x, y))
        x++;
    if (x == film->width)
        return;
    const struct box box = drawing_row_bounds(film->width, y);
    lib->cairo_rectangle(gif->easel.cairo, box.x, box.y, box.width, box.height);
    lib->cairo_clip(gif->easel.cairo);
    drawing_draw_row(&gif->easel.pen, &film->canvas, y);
    lib->cairo_reset_clip(gif->easel.cairo);
    take_pixels(gif, box);
}

static bool add_frames(struct gif *gif, CGIF *encoder, struct film *film)
{
    struct pen *const pen = &gif->easel.pen;
    const struct box whole = drawing_bounds(film->width, film->height);
    pen->fill(pen, whole, pen->theme.paper);
    take_pixels(gif, whole);
    film->shortest = SHORTEST;
    for (bool first = true; film_next(film); first = false) {
        memset(gif->changes, UNCHANGED, (size_t)gif->width * (size_t)gif->height);
        for (int y = 0; y < film->height; y++)
            update_row(gif, film, y);
        /* Rounding the instants, not the lengths, keeps the errors from adding up. */
        const double hundredths = round(100 * film->ends) - round(100 * film->begins);
        CGIF_FrameConfig frame = {
            .pImageData = first ? gif->pixels : gif->changes,
            .attrFlags = first ? 0 : CGIF_FRAME_ATTR_HAS_SET_TRANS,
            .transIndex = UNCHANGED,
            .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
            .delay = (uint16_t)MIN(hundredths, UINT16_MAX),
        };
        if (cgif_addframe(encoder, &frame) != CGIF_OK)
            return false;
    }
    return true;
}

bool gif_write(struct film *film, struct error *error)
{
    struct graphics lib;
    if (!graphics_load(&lib, error))
        return false;
    struct gif gif = {.easel = easel_open_image(&lib, film, SCALE)};
    gif.width = lib.cairo_image_surface_get_width(gif.easel.surface);
    gif.height = lib.cairo_image_surface_get_height(gif.easel.surface);
    gif.pixels = memory_new((size_t)gif.width, (size_t)gif.height);
    gif.changes = memory_new((size_t)gif.width, (size_t)gif.height);
    CGIF *const encoder = begin(&gif, film->out);
    const bool added = encoder && add_frames(&gif, encoder, film);
    const bool closed = encoder && cgif_close(encoder) == CGIF_OK;
    free(gif.pixels);
    free(gif.changes);
    return easel_close(&gif.easel, error) &&
           ((added && closed) || error_set(error, "cannot make the GIF"));
}
