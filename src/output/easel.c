#include "output/easel.h"

#include <stdlib.h>

#include "base/escape.h"

enum { BATCH = 128 };

static const struct graphics *lib_of(const struct pen *pen)
{
    return ((const struct easel *)pen)->lib;
}

static cairo_t *dip(struct pen *pen, rgb ink)
{
    const struct graphics *const lib = lib_of(pen);
    cairo_t *const cairo = ((struct easel *)pen)->cairo;
    lib->cairo_set_source_rgb(cairo, rgb_channel(ink, 0) / 255.0, rgb_channel(ink, 1) / 255.0,
                              rgb_channel(ink, 2) / 255.0);
    return cairo;
}

static void fill(struct pen *pen, struct box box, rgb ink)
{
    const struct graphics *const lib = lib_of(pen);
    cairo_t *const cairo = dip(pen, ink);
    lib->cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
    lib->cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
    lib->cairo_fill(cairo);
}

static void trace(const struct graphics *lib, cairo_t *cairo, const char *path, struct box cell)
{
    while (*path) {
        const char verb = *path++;
        double at[6] = {0};
        for (int i = 0; i < (verb == 'C' ? 6 : verb == 'Z' ? 0 : 2); i++) {
            char *end = NULL;
            at[i] = strtod(path, &end) + (i % 2 ? cell.y : cell.x);
            path = end;
        }
        if (verb == 'M')
            lib->cairo_move_to(cairo, at[0], at[1]);
        else if (verb == 'L')
            lib->cairo_line_to(cairo, at[0], at[1]);
        else if (verb == 'C')
            lib->cairo_curve_to(cairo, at[0], at[1], at[2], at[3], at[4], at[5]);
        else
            lib->cairo_close_path(cairo);
    }
}

static void draw_sign(struct pen *pen, struct box cell, const struct sign *sign, rgb ink)
{
    const struct graphics *const lib = lib_of(pen);
    cairo_t *const cairo = dip(pen, ink);
    lib->cairo_set_antialias(cairo, CAIRO_ANTIALIAS_GRAY);
    lib->cairo_set_line_width(cairo, sign->stroke);
    trace(lib, cairo, sign->path, cell);
    if (sign->stroke > 0)
        lib->cairo_stroke(cairo);
    else
        lib->cairo_fill(cairo);
}

/* Each glyph is centred in its cell, so any font keeps to the grid. */
static void write_words(struct pen *pen, const struct words *words)
{
    const struct graphics *const lib = lib_of(pen);
    struct fonts *const fonts = &((struct easel *)pen)->fonts;
    cairo_t *const cairo = dip(pen, words->ink);
    cairo_glyph_t batch[BATCH];
    int count = 0;
    for (int x = 0; x < words->count; x++) {
        const struct cell *const cell = &words->cells[x];
        const double middle = words->box.x + (x + cell->width / 2.0) * CELL_WIDTH;
        for (size_t i = 0; cell->width > 0 && i < CELL_CHARACTERS && cell->text[i]; i++) {
            const struct glyph glyph = fonts_find(fonts, cell->text[i], words->bold);
            if (count == BATCH || glyph.face != lib->cairo_get_font_face(cairo)) {
                lib->cairo_show_glyphs(cairo, batch, count);
                lib->cairo_set_font_face(cairo, glyph.face);
                count = 0;
            }
            /* Fonts disagree on where a combining mark begins, so it goes by its ink. */
            const double half = i == 0 ? glyph.extents.x_advance / 2
                                       : glyph.extents.x_bearing + glyph.extents.width / 2;
            batch[count++] =
                (cairo_glyph_t){glyph.index, middle - half, words->box.y + DRAWING_BASELINE};
        }
    }
    lib->cairo_show_glyphs(cairo, batch, count);
}

struct easel easel_open(const struct graphics *lib, const struct film *film,
                        cairo_surface_t *surface, double scale)
{
    cairo_t *const cairo = lib->cairo_create(surface);
    cairo_font_options_t *const options = lib->cairo_font_options_create();
    lib->cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    lib->cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    lib->cairo_set_font_options(cairo, options);
    lib->cairo_font_options_destroy(options);
    lib->cairo_scale(cairo, scale, scale);
    lib->cairo_set_font_size(cairo, DRAWING_FONT_SIZE);
    lib->cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    lib->cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    return (struct easel){.pen = {fill, draw_sign, write_words, theme_get(film->light)},
                          .surface = surface,
                          .cairo = cairo,
                          .lib = lib,
                          .fonts = {.lib = lib}};
}

struct easel easel_open_image(const struct graphics *lib, const struct film *film, double scale)
{
    const struct box box = drawing_bounds(film->width, film->height);
    cairo_surface_t *const image = lib->cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, (int)(box.width * scale), (int)(box.height * scale));
    return easel_open(lib, film, image, scale);
}

static void warn_of(uint32_t missing)
{
    struct buffer text = {0};
    buffer_add_character(&text, missing);
    escape_line(stderr,
                "marbles: warning: no font here has '%s' (U+%04" PRIX32
                "), so the picture lacks it; install one that does, or export .svg",
                buffer_text(&text), missing);
    buffer_free(&text);
}

bool easel_close(struct easel *easel, struct error *error)
{
    const struct graphics *const lib = easel->lib;
    cairo_status_t status = lib->cairo_status(easel->cairo);
    lib->cairo_destroy(easel->cairo);
    lib->cairo_surface_finish(easel->surface);
    status = status ? status : lib->cairo_surface_status(easel->surface);
    lib->cairo_surface_destroy(easel->surface);
    if (easel->fonts.missing)
        warn_of(easel->fonts.missing);
    fonts_free(&easel->fonts);
    return !status || error_set(error, "cannot draw: %s", lib->cairo_status_to_string(status));
}

cairo_status_t easel_send(void *file, const unsigned char *bytes, unsigned count)
{
    fwrite(bytes, 1, count, file);
    return CAIRO_STATUS_SUCCESS;
}
