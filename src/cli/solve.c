#include <stdlib.h>
#include <unistd.h>

#include "cli/subject.h"
#include "engine/printer.h"

enum { MOST_STEPS_TO_TERMINAL = 1000000 };

static bool print_cost(const struct subject *subject, struct error *error)
{
    mpz_t cost;
    mpz_init(cost);
    const bool found =
        subject->puzzle->kind->solver->cost(subject->puzzle, subject->method, cost, error);
    if (found)
        gmp_printf("%Zd\n", cost);
    mpz_clear(cost);
    return found;
}

/* A plan that is a formula may be of any length, and would pour down a terminal for years. */
static bool check_length(const struct puzzle *puzzle, struct error *error)
{
    if (!puzzle->kind->solver->formula || !isatty(STDOUT_FILENO))
        return true;
    struct plan *const plan = puzzle->kind->solver->formula(puzzle, error);
    const bool fits = plan && plan->report.steps <= MOST_STEPS_TO_TERMINAL;
    if (plan && !fits)
        error_set(error,
                  "the plan has %" PRIu64 " steps, and a terminal gets at most %d; send it to a "
                  "file or a pipe, or watch it with 'marbles %s'",
                  plan->report.steps, MOST_STEPS_TO_TERMINAL, buffer_text(&puzzle->words));
    plan_close(plan);
    return fits;
}

static bool print_plan(const struct subject *subject, const struct format *format,
                       struct error *error)
{
    const struct puzzle *const puzzle = subject->puzzle;
    struct state *const start = state_new(puzzle);
    struct printer printer = printer_open(puzzle, format, stdout);
    const bool solved =
        puzzle->kind->solver->solve(puzzle, start, subject->method, &printer.sink, error);
    printer_close(&printer);
    free(start);
    return solved;
}

static int run(const struct arguments *arguments, struct error *error)
{
    struct subject subject;
    const struct format *format = NULL;
    if (subject_open(&subject, arguments, PLAN_REFUSED, error))
        format = printer_find_format(subject.puzzle, arguments->option[OPTION_FORMAT], error);
    if (format && arguments->option[OPTION_COST])
        print_cost(&subject, error);
    else if (format && check_length(subject.puzzle, error))
        print_plan(&subject, format, error);
    subject_close(&subject);
    return (int)error->status;
}

const struct command command_solve = {
    .name = "solve",
    .operands = "PUZZLE",
    .summary = "print a cheapest plan",
    .details = "Print a cheapest plan, one step to a line. Exit 1 if there is none.\n",
    .examples = "  marbles solve 2 3 2\n"
                "  marbles solve --method conveyor --format words 4 5 12\n",
    .options = {OPTION_METHOD, OPTION_SEED, OPTION_FORMAT, OPTION_COST},
    .run = run,
};
