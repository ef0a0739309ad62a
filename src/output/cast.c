/* asciicast v2: a line of JSON for the terminal, and then one for each thing that is sent to it. */
#include "base/escape.h"
#include "output/drawing.h"
#include "output/medium.h"

static void print_header(const struct film *film)
{
    /* The format wants the eight basic colours with any theme. */
    static const char basic[] = "#000000:#d70000:#00af5f:#ffaf00:#005faf:#d787af:#0087d7:#dadada";
    const struct theme theme = theme_get(film->light);
    fprintf(film->out, "{\"version\": 2, \"width\": %d, \"height\": %d, \"title\": ", film->width,
            film->height);
    struct buffer title = {0}; /* a player prints it as it stands */
    escape_text(&title, film->script->reel->title);
    escape_json(film->out, buffer_text(&title));
    buffer_free(&title);
    fprintf(film->out,
            ", \"env\": {\"TERM\": \"xterm-256color\"}, \"theme\": {\"fg\": \"#%06" PRIx32
            "\", \"bg\": \"#%06" PRIx32 "\", \"palette\": \"%s\"}}\n",
            theme.ink, theme.paper, basic);
}

static void print_event(FILE *out, double time, char code, const char *data)
{
    fprintf(out, "[%.6f, \"%c\", ", time, code);
    escape_json(out, data);
    fputs("]\n", out);
}

static bool same_style(const struct cell *a, const struct cell *b)
{
    return a->ink == b->ink && a->paper == b->paper && a->attributes == b->attributes;
}

static void add_style(const struct cell *cell, struct buffer *out)
{
    buffer_printf(out, "\033[0%s%s", cell->attributes & BOLD ? ";1" : "",
                  cell->attributes & REVERSE ? ";7" : "");
    if (cell->ink != COLOUR_OF_TERMINAL)
        buffer_printf(out, ";38;5;%d", cell->ink);
    if (cell->paper != COLOUR_OF_TERMINAL)
        buffer_printf(out, ";48;5;%d", cell->paper);
    buffer_add(out, "m");
}

/* A run of one style is sent whole if any of it has changed. That keeps the halves of a wide
   character together, and lets a recording be searched for its words. */
static void add_changes(const struct film *film, int y, struct buffer *out)
{
    const struct cell *const row = canvas_cell(&film->canvas, 0, y);
    int cursor = -1;
    for (int x = 0, end = 0; x < film->width; x = end) {
        bool changed = false;
        for (; end < film->width && same_style(&row[x], &row[end]); end++)
            changed = changed || film_changed(film, end, y);
        if (!changed)
            continue;
        if (cursor != x)
            buffer_printf(out, "\033[%d;%dH", y + 1, x + 1);
        add_style(&row[x], out);
        for (cursor = x; cursor < end; cursor++)
            cell_to_text(&row[cursor], out);
    }
}

static void mark_finding(const struct film *film)
{
    struct walk walk = walk_open(film->script->reel->plan, film->arrival);
    const struct rule *const rule = walk.frame.turn.outcome.rule;
    if (rule) {
        char label[64];
        snprintf(label, sizeof label, "step %" PRIu64 ": %s", film->arrival, rule->name);
        print_event(film->out, film->begins, 'm', label);
    }
    walk_close(&walk);
}

bool cast_write(struct film *film, struct error *error)
{
    (void)error;
    struct buffer data = {0};
    print_header(film);
    buffer_add(&data, "\033[?25l\033[2J");
    while (film_next(film)) {
        for (int y = 0; y < film->height; y++)
            add_changes(film, y, &data);
        if (data.length > 0)
            print_event(film->out, film->begins, 'o', data.data);
        if (film->arrival > 0)
            mark_finding(film);
        buffer_truncate(&data, 0);
    }
    /* This makes the last frame last, and gives the cursor back. */
    buffer_printf(&data, "\033[0m\033[%d;1H\033[?25h", film->height);
    print_event(film->out, film->ends, 'o', data.data);
    buffer_free(&data);
    return true;
}
