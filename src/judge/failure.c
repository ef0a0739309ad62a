#include "judge/failure.h"

#include <stdlib.h>

#include "base/escape.h"
#include "engine/validator.h"
#include "puzzles/marbles/marbles.h"

const struct finding *failure_find(const struct report *report)
{
    for (size_t i = 0; i < report->finding_count; i++)
        if (report->verdict == VERDICT_SUBOPTIMAL || !report->findings[i].rule->legal)
            return &report->findings[i];
    return NULL;
}

static void write_replay(struct failure *failure, const char *path, uint64_t step)
{
    const struct task task = failure->task;
    buffer_printf(&failure->replay, "marbles %d %d %" PRId64 " --run ", task.rows, task.columns,
                  task.count);
    escape_shell(&failure->replay, path);
    if (step > 0)
        buffer_printf(&failure->replay, " --step %" PRIu64, step);
}

static void blame_plan(struct failure *failure, const struct report *report, const char *path)
{
    const struct finding *const finding = failure_find(report);
    failure->verdict = verdict_name(report->verdict);
    failure->hint = report->hint;
    failure->rule = finding ? finding->rule->name : NULL;
    failure->step = finding ? finding->step : 0;
    buffer_add(&failure->message, finding ? finding->message : report->message);
    write_replay(failure, path, finding ? finding->step : report->steps);
}

/* Leaves the verdict NULL if the plan is optimal. */
static void check_plan(struct failure *failure, const struct solution *solution,
                       const struct run *run)
{
    const struct buffer *const plan = &run->printed[STREAM_OUT];
    const struct text text = text_from_memory("<output>", buffer_text(plan), plan->length);
    const struct task task = failure->task;
    struct puzzle *const puzzle = marbles_new(task.rows, task.columns, task.count);
    struct report report;
    struct error error;
    if (!validator_check(puzzle, &text, &report, &error)) {
        failure->verdict = "unreadable";
        buffer_add(&failure->message, error.message);
        attempt_add_last_lines(solution, run, STREAM_OUT, &failure->output);
    } else {
        if (report.verdict != VERDICT_OPTIMAL)
            blame_plan(failure, &report, solution->path);
        report_free(&report);
    }
    puzzle_close(puzzle);
}

struct failure *failure_of_run(const struct solution *solution, struct task task,
                               const struct run *run)
{
    static const char *const verdicts[] = {
        [TROUBLE_TIMEOUT] = "timeout",
        [TROUBLE_MEMORY] = "out-of-memory",
        [TROUBLE_OUTPUT] = "too-much-output",
        [TROUBLE_CRASH] = "crashed",
    };
    struct failure *const failure = memory_new(1, sizeof *failure);
    const enum trouble trouble = attempt_find_trouble(solution, run, &failure->message);
    failure->task = task;
    failure->verdict = verdicts[trouble];
    failure->timed_out = trouble == TROUBLE_TIMEOUT;
    if (trouble == TROUBLE_NONE)
        check_plan(failure, solution, run);
    else
        write_replay(failure, solution->path, 0);
    if (!failure->verdict) {
        failure_free(failure);
        return NULL;
    }
    if (failure->output.length == 0)
        attempt_add_last_lines(solution, run,
                               run->printed[STREAM_ERR].length > 0 ? STREAM_ERR : STREAM_OUT,
                               &failure->output);
    return failure;
}

struct failure *failure_of_build(const struct solution *solution, const struct error *cause)
{
    struct failure *const failure = memory_new(1, sizeof *failure);
    failure->verdict = "no-build";
    buffer_add(&failure->message, cause->message);
    buffer_add(&failure->output, buffer_text(&solution->log));
    return failure;
}

void failure_free(struct failure *failure)
{
    if (!failure)
        return;
    buffer_free(&failure->message);
    buffer_free(&failure->output);
    buffer_free(&failure->replay);
    buffer_free(&failure->sanitizer);
    free(failure);
}
