/* The functions of cairo and fontconfig, loaded when a picture is exported. They bring some twenty
   libraries with them, and linking those would make every command 2 ms slower to start. */
#ifndef OUTPUT_GRAPHICS_H
#define OUTPUT_GRAPHICS_H

#include <cairo-ft.h>
#include <cairo-pdf.h>

#include "base/error.h"

/* clang-format off */
#define GRAPHICS_FUNCTIONS(X) \
    X(FcCharSetHasChar) X(FcConfigDestroy) X(FcConfigSubstitute) X(FcDefaultSubstitute) \
    X(FcFontMatch) X(FcInitLoadConfigAndFonts) X(FcNameParse) X(FcPatternDel) \
    X(FcPatternDestroy) X(FcPatternGetCharSet) X(cairo_clip) X(cairo_close_path) X(cairo_create) \
    X(cairo_curve_to) X(cairo_destroy) X(cairo_fill) X(cairo_font_face_destroy) \
    X(cairo_font_options_create) X(cairo_font_options_destroy) \
    X(cairo_font_options_set_antialias) X(cairo_font_options_set_hint_metrics) \
    X(cairo_font_options_set_hint_style) X(cairo_ft_font_face_create_for_pattern) \
    X(cairo_get_font_face) X(cairo_glyph_free) X(cairo_image_surface_create) \
    X(cairo_image_surface_get_data) X(cairo_image_surface_get_height) \
    X(cairo_image_surface_get_width) X(cairo_line_to) X(cairo_matrix_init_identity) \
    X(cairo_matrix_init_scale) X(cairo_move_to) X(cairo_pdf_surface_create_for_stream) \
    X(cairo_pdf_surface_set_metadata) X(cairo_rectangle) X(cairo_reset_clip) X(cairo_scale) \
    X(cairo_scaled_font_create) X(cairo_scaled_font_destroy) X(cairo_scaled_font_glyph_extents) \
    X(cairo_scaled_font_text_to_glyphs) X(cairo_set_antialias) X(cairo_set_font_face) \
    X(cairo_set_font_options) X(cairo_set_font_size) X(cairo_set_line_cap) \
    X(cairo_set_line_join) X(cairo_set_line_width) X(cairo_set_source_rgb) X(cairo_show_glyphs) \
    X(cairo_show_page) X(cairo_status) X(cairo_status_to_string) X(cairo_stroke) \
    X(cairo_surface_destroy) X(cairo_surface_finish) X(cairo_surface_flush) \
    X(cairo_surface_status) X(cairo_surface_write_to_png_stream) X(cairo_toy_font_face_create)
/* clang-format on */

struct graphics {
#define MEMBER(name) __typeof__(name) *(name);
    GRAPHICS_FUNCTIONS(MEMBER)
#undef MEMBER
};

/* The libraries stay loaded until the program ends. */
bool graphics_load(struct graphics *graphics, struct error *error);

#endif
