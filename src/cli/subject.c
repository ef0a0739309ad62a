#include "cli/subject.h"

#include <string.h>
#include <unistd.h>

#include "engine/reader.h"
#include "puzzles/kinds.h"

/* A first operand that is neither a puzzle nor a file may be a mistyped command or puzzle. */
static bool refuse_first(const struct arguments *arguments, enum plan_use use, struct error *error)
{
    struct suggestion suggestion = {.typed = arguments->operands[0]};
    for (size_t i = 0; commands[i] && !arguments->named; i++)
        suggestion_offer(&suggestion, commands[i]->name);
    kinds_suggest(&suggestion);
    error_set(error, "there is no %spuzzle%s '%s'", arguments->named ? "" : "command, ",
              use == PLAN_REFUSED || arguments->count > 1 ? "" : " or file", suggestion.typed);
    return suggestion_add(&suggestion, error);
}

static bool choose_method(struct subject *subject, const struct arguments *arguments,
                          struct error *error)
{
    const char *const name = arguments->option[OPTION_METHOD];
    if (subject->path && (name || arguments->option[OPTION_SEED]))
        return error_set(error,
                         "--method and --seed choose the solver's plan, but a plan is given");
    return (!name || word_choose(name, "--method", subject->puzzle->kind->solver->methods,
                                 &subject->method.index, error)) &&
           arguments_number(arguments, OPTION_SEED, (struct bounds){0, UINT64_MAX},
                            &subject->method.seed, error);
}

static bool open_recording(struct subject *subject, struct error *error)
{
    if (!recording_make(&subject->recording, subject->path, subject->puzzle, error))
        return false;
    subject->text = recording_text(&subject->recording);
    return true;
}

/* The first `taken` operands name the puzzle. */
static bool check_operands(const struct arguments *arguments, size_t taken, enum plan_use use,
                           struct error *error)
{
    const char *const *const operands = arguments->operands;
    const bool running = arguments->option[OPTION_RUN] != NULL;
    const size_t allowed = taken + (use != PLAN_REFUSED);
    if (arguments->count == 0 && (use == PLAN_REFUSED || (running && use == PLAN_OR_STDIN)))
        return error_set(error, "%s needs a puzzle; --help lists them", arguments->command->name);
    if (arguments->count > 0 && taken == 0 &&
        (use == PLAN_REFUSED || (strcmp(operands[0], "-") != 0 && access(operands[0], F_OK) != 0)))
        return refuse_first(arguments, use, error);
    if (arguments->count > allowed)
        return error_set(error, "'%s' is one operand too many: %s takes %s", operands[allowed],
                         arguments->command->name, arguments->command->operands);
    return !running || arguments->count == taken ||
           error_set(error, "the plan comes from --run or from '%s', not from both",
                     operands[taken]);
}

bool subject_open(struct subject *subject, const struct arguments *arguments, enum plan_use use,
                  struct error *error)
{
    static const char *const first_puzzle[] = {"4", "5", "12"};
    const char *const *const operands = arguments->operands;
    const char *const solution = arguments->option[OPTION_RUN];
    const size_t claimed = arguments->count > 0 ? kinds_claim(operands[0]) : 0;
    const size_t taken = MIN(claimed, arguments->count);
    *subject = (struct subject){.path = arguments->count > taken ? operands[taken] : solution};
    if (!subject->path && use == PLAN_OR_STDIN)
        subject->path = "-";
    if (!check_operands(arguments, taken, use, error))
        return false;

    if (taken > 0 || !subject->path || solution) {
        const struct puzzle_words words = {taken > 0 ? operands : first_puzzle,
                                           taken > 0 ? taken : COUNT_OF(first_puzzle), "",
                                           arguments->option[OPTION_COST] != NULL};
        subject->puzzle = kinds_open(words, error);
        if (!subject->puzzle)
            return false;
    }
    if (solution)
        return choose_method(subject, arguments, error) && open_recording(subject, error);
    if (subject->path && !text_open(&subject->text, subject->path, PLAN_MAX_MIB, error))
        return false;
    if (!subject->puzzle)
        subject->puzzle = kinds_open_named(&subject->text, error);
    return subject->puzzle && choose_method(subject, arguments, error);
}

struct reel *subject_reel(const struct subject *subject, struct error *error)
{
    struct plan *const plan = subject->path ? plan_read(subject->puzzle, &subject->text, error)
                                            : plan_solve(subject->puzzle, subject->method, error);
    const char *const source = !subject->path                    ? "solver's plan"
                               : strcmp(subject->path, "-") == 0 ? "stdin"
                                                                 : subject->path;
    if (!plan)
        return NULL;
    struct reel *const reel = reel_of_plan(plan, source);
    const struct recording *const recording = &subject->recording;
    reel->trouble = recording->trouble.length > 0 ? recording->trouble.data : NULL;
    reel->remarks = recording->remarks.length > 0 ? recording->remarks.data : NULL;
    return reel;
}

void subject_close(struct subject *subject)
{
    text_close(&subject->text);
    recording_free(&subject->recording);
    puzzle_close(subject->puzzle);
    *subject = (struct subject){0};
}
