#include "canvas/canvas.h"

#include <stdlib.h>

#include "base/utf8.h"

static const struct cell blank = {{' '}, COLOUR_OF_TERMINAL, COLOUR_OF_TERMINAL, 0, 1, 0};

static uint32_t to_ascii(uint32_t character)
{
    static const char pairs[] = "→>←<↑^↓v►>◄<▸>‖=✓+✗x▲!●o○.·.•*×x─-━=│|┌+┐+└+┘+├+┤+┬+┴+┼+"
                                "╭+╮+╰+╯+….█#░:▒:‘'’'“\"”\"–-—-−-";
    if (character < 0x80)
        return character;
    for (const char *pair = pairs; *pair; pair++)
        if (utf8_next(&pair) == character)
            return (unsigned char)*pair;
    return '?';
}

struct canvas canvas_new(int width, int height, struct look look)
{
    const size_t count = (size_t)width * (size_t)height;
    struct cell *const cells = memory_new(count, sizeof *cells);
    for (size_t i = 0; i < count; i++)
        cells[i] = blank;
    return (struct canvas){width, height, look, cells, width, 0, 0, {0, 0, width, height}};
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){0};
}

struct canvas canvas_window(const struct canvas *canvas, struct rect rect)
{
    struct canvas window = *canvas;
    const struct rect outer = canvas->clip;
    window.width = MAX(rect.width, 0);
    window.height = MAX(rect.height, 0);
    window.left += rect.x;
    window.top += rect.y;
    window.clip.x = MAX(outer.x, window.left);
    window.clip.y = MAX(outer.y, window.top);
    window.clip.width = MIN(outer.x + outer.width, window.left + window.width) - window.clip.x;
    window.clip.height = MIN(outer.y + outer.height, window.top + window.height) - window.clip.y;
    return window;
}

struct cell *canvas_cell(const struct canvas *canvas, int x, int y)
{
    const struct rect clip = canvas->clip;
    x += canvas->left;
    y += canvas->top;
    if (x < clip.x || x >= clip.x + clip.width || y < clip.y || y >= clip.y + clip.height)
        return NULL;
    return &canvas->cells[y * canvas->stride + x];
}

/* Painting over half of a wide character takes the other half too. */
static void split_wide(struct cell *cell)
{
    if (cell->width == 1)
        return;
    struct cell *const other = cell->width == 2 ? cell + 1 : cell - 1;
    *other = (struct cell){{' '}, other->ink, other->paper, other->attributes, 1, other->hit};
    cell->width = 1;
}

static void add_mark(const struct canvas *canvas, int x, int y, uint32_t mark)
{
    struct cell *cell = canvas_cell(canvas, x - 1, y);
    if (!cell || canvas->look.ascii)
        return;
    cell -= cell->width == 0;
    for (size_t i = 1; i < CELL_CHARACTERS; i++) {
        if (cell->text[i] == 0) {
            cell->text[i] = mark;
            return;
        }
    }
}

int canvas_put(const struct canvas *canvas, int x, int y, struct style style, uint32_t character)
{
    if (utf8_is_control(character))
        character = UTF8_REPLACEMENT;
    const int width = utf8_character_width(character);
    struct cell *const cell = canvas_cell(canvas, x, y);
    if (width == 0)
        add_mark(canvas, x, y, character);
    if (width == 0 || !cell || !canvas_cell(canvas, x + width - 1, y))
        return x + width;

    const enum palette palette = canvas->look.palette;
    const bool stands_out = palette == PALETTE_NONE && (style.attributes & STANDOUT);
    split_wide(cell);
    split_wide(cell + width - 1);
    *cell = (struct cell){
        .text = {canvas->look.ascii ? to_ascii(character) : character},
        .ink = colour_resolve(style.ink, palette),
        .paper = (int16_t)(style.paper ? colour_resolve(style.paper, palette) : cell->paper),
        .attributes = (uint8_t)((style.attributes & (BOLD | REVERSE)) | (stands_out ? REVERSE : 0)),
        .width = (uint8_t)(canvas->look.ascii ? 1 : width),
        .hit = cell->hit,
    };
    if (width == 2) {
        cell[1] = *cell;
        cell[1].width = cell->width % 2; /* in ASCII, a second question mark */
    }
    return x + width;
}

int canvas_text(const struct canvas *canvas, int x, int y, struct style style, const char *text)
{
    while (*text)
        x = canvas_put(canvas, x, y, style, utf8_next(&text));
    return x;
}

int canvas_print(const struct canvas *canvas, int x, int y, struct style style, const char *format,
                 ...)
{
    struct buffer text = {0};
    va_list values;
    va_start(values, format);
    buffer_vprintf(&text, format, values);
    va_end(values);
    x = canvas_text(canvas, x, y, style, buffer_text(&text));
    buffer_free(&text);
    return x;
}

void canvas_fill(const struct canvas *canvas, struct rect rect, struct style style,
                 uint32_t character)
{
    for (int y = MAX(rect.y, 0); y < MIN(rect.y + rect.height, canvas->height); y++)
        for (int x = MAX(rect.x, 0); x < MIN(rect.x + rect.width, canvas->width); x++)
            canvas_put(canvas, x, y, style, character);
}

void canvas_clear(const struct canvas *canvas, struct rect rect, colour paper)
{
    canvas_fill(canvas, rect, (struct style){.paper = paper}, ' ');
}

void canvas_set_hit(const struct canvas *canvas, struct rect rect, uint16_t hit)
{
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            struct cell *const cell = canvas_cell(canvas, x, y);
            if (cell)
                cell->hit = hit;
        }
    }
}

void cell_to_text(const struct cell *cell, struct buffer *out)
{
    for (size_t i = 0; cell->width > 0 && i < CELL_CHARACTERS && cell->text[i]; i++)
        buffer_add_character(out, cell->text[i]);
}

void canvas_to_text(const struct canvas *canvas, struct buffer *out)
{
    for (int y = 0; y < canvas->height; y++) {
        size_t end = out->length;
        for (int x = 0; x < canvas->width; x++) {
            const struct cell *const cell = canvas_cell(canvas, x, y);
            cell_to_text(cell, out);
            end = cell->text[0] == ' ' ? end : out->length;
        }
        buffer_truncate(out, end);
        buffer_add(out, "\n");
    }
}
