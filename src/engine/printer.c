#include "engine/printer.h"

#include <stdlib.h>

#include "base/word.h"

enum { FLUSH_AT = 1 << 15 };

const struct format *printer_find_format(const struct puzzle *puzzle, const char *name,
                                         struct error *error)
{
    const struct notation *const notation = puzzle->kind->notation;
    const char **const names = memory_new(notation->format_count + 1, sizeof *names);
    for (size_t i = 0; i < notation->format_count; i++)
        names[i] = notation->formats[i].name;
    size_t index = 0;
    const bool found = !name || word_choose(name, "--format", names, &index, error);
    free(names);
    return found ? &notation->formats[index] : NULL;
}

static bool flush(struct printer *printer)
{
    fwrite(buffer_text(&printer->pending), 1, printer->pending.length, printer->out);
    buffer_truncate(&printer->pending, 0);
    return !ferror(printer->out);
}

static bool take(struct sink *sink, const struct step *step, struct place place)
{
    struct printer *const printer = (struct printer *)sink;
    const struct format *const format = printer->format;
    (void)place;
    if (!printer->begun && format->begin)
        format->begin(printer->puzzle, printer->state, &printer->pending);
    if (printer->begun && format->between)
        buffer_add(&printer->pending, format->between);
    printer->begun = true;
    const struct rules *const rules = printer->puzzle->kind->rules;
    const struct turn turn = {*step,
                              (rules->apply_quickly ? rules->apply_quickly : rules->apply)(
                                  printer->puzzle, printer->state, step),
                              printer->state};
    format->write(printer->puzzle, &turn, &printer->pending);
    return printer->pending.length < FLUSH_AT || flush(printer);
}

struct printer printer_open(const struct puzzle *puzzle, const struct format *format, FILE *out)
{
    return (struct printer){.sink.take = take,
                            .puzzle = puzzle,
                            .format = format,
                            .out = out,
                            .state = state_new(puzzle)};
}

void printer_close(struct printer *printer)
{
    if (printer->begun && printer->format->end)
        buffer_add(&printer->pending, printer->format->end);
    flush(printer);
    buffer_free(&printer->pending);
    free(printer->state);
}

void printer_print_plan(const struct plan *plan, const struct format *format, FILE *out)
{
    struct printer printer = printer_open(plan->puzzle, format, out);
    for (uint64_t number = 1; number <= plan->report.steps && !ferror(out); number++) {
        const struct step step = plan->type->step_at(plan, number);
        take(&printer.sink, &step, (struct place){0});
    }
    printer_close(&printer);
}
