#include "judge/grade.h"

#include <stdlib.h>
#include <string.h>

static bool is_sampled(struct task task, int most)
{
    /* With 2 3 1, 2 3 2 and 2 2 2, which the rule below takes, these are the five examples. */
    if ((task.rows == 6 && task.columns == 1 && task.count == 3) ||
        (task.rows == 1 && task.columns == 6 && task.count == 4))
        return true;
    const unsigned sides = 1U << 1 | 1U << 2 | 1U << 3 | 1U << 5 | 1U << 10;
    return (sides >> task.rows & sides >> task.columns & 1) &&
           (task.count == 1 || task.count == (most + 1) / 2 || task.count == most);
}

void exam_set_tasks(struct exam *exam, bool quick)
{
    exam->count = 0;
    for (int cells = 1; cells <= CONTEST_SIDE * CONTEST_SIDE; cells++) {
        const int most = MIN(CONTEST_MARBLES, cells - 2);
        for (int rows = 1; rows <= CONTEST_SIDE; rows++) {
            if (cells % rows != 0 || cells / rows > CONTEST_SIDE)
                continue;
            for (struct task task = {rows, cells / rows, 1}; task.count <= most; task.count++)
                if (!quick || is_sampled(task, most))
                    exam->tasks[exam->count++] = task;
        }
    }
}

enum stage { STAGE_WAITING, STAGE_STALLED, STAGE_JUDGED };

/* Runs end in any order, but count in the order of their tasks. */
struct sitting {
    struct grade *grade;
    const struct exam *exam;
    struct solution *solution;
    size_t started;
    size_t stalled; /* runs that the clock stopped, which are to be repeated alone */
    size_t timeouts;
    bool failed; /* somewhere, if not yet in a task that counts */
    struct {
        enum stage stage;
        struct failure *failure;
    } results[CONTEST_TASKS];
};

struct mistake *mistake_find(struct mistake *mistakes, const struct failure *failure)
{
    while (mistakes->first &&
           strcmp(failure_mistake(mistakes->first), failure_mistake(failure)) != 0)
        mistakes++;
    return mistakes;
}

static void count_failure(struct grade *grade, struct failure *failure)
{
    struct mistake *const mistake = mistake_find(grade->mistakes, failure);
    if (mistake->count++ == 0)
        mistake->first = failure;
    else
        failure_free(failure);
}

static void count_next(struct sitting *sitting)
{
    struct grade *const grade = sitting->grade;
    const struct task task = sitting->exam->tasks[grade->run];
    struct failure *const failure = sitting->results[grade->run++].failure;
    grade->boxes[task.rows - 1][task.columns - 1].run++;
    if (failure) {
        grade->boxes[task.rows - 1][task.columns - 1].failed++;
        sitting->timeouts += failure->timed_out;
        count_failure(grade, failure);
    } else {
        grade->passed++;
    }
}

static void take_run(struct sitting *sitting, size_t index, struct run *run)
{
    const bool repeated = sitting->results[index].stage == STAGE_STALLED;
    sitting->stalled -= repeated;
    if (run->excess == EXCESS_CLOCK && !repeated) {
        sitting->results[index].stage = STAGE_STALLED;
        sitting->stalled++;
    } else {
        sitting->results[index].stage = STAGE_JUDGED;
        sitting->results[index].failure =
            failure_of_run(sitting->solution, sitting->exam->tasks[index], run);
        sitting->failed |= sitting->results[index].failure != NULL;
    }
    run_free(run);
}

static bool may_start(const struct sitting *sitting)
{
    return sitting->started < sitting->exam->count && sitting->stalled == 0 &&
           (sitting->exam->keep_going || !sitting->failed) &&
           crew_has_room(sitting->solution->crew);
}

/* Does the next thing that brings the first uncounted task nearer. */
static bool advance(struct sitting *sitting, struct error *error)
{
    struct solution *const solution = sitting->solution;
    const struct task *const tasks = sitting->exam->tasks;
    const size_t next = sitting->grade->run;
    const enum stage stage = sitting->results[next].stage;
    struct run run;
    if (stage == STAGE_JUDGED) {
        count_next(sitting);
    } else if (!solution->tried || (stage == STAGE_STALLED && crew_is_idle(solution->crew))) {
        if (!attempt_alone(solution, tasks[next], &run, error))
            return false;
        sitting->started = MAX(sitting->started, 1);
        take_run(sitting, next, &run);
    } else if (may_start(sitting)) {
        const size_t index = sitting->started++;
        return attempt_start(solution, tasks[index], index, error);
    } else {
        if (!crew_wait(solution->crew, &run, error))
            return false;
        take_run(sitting, run.tag, &run);
    }
    return true;
}

static bool is_over(const struct sitting *sitting)
{
    return sitting->grade->run == sitting->exam->count || sitting->timeouts == MOST_TIMEOUTS ||
           (!sitting->exam->keep_going && grade_failure(sitting->grade));
}

static bool sit(struct grade *grade, struct solution *solution, const struct exam *exam,
                struct headway *headway, struct error *error)
{
    struct sitting sitting = {.grade = grade, .exam = exam, .solution = solution};
    bool going = true;
    while (going && !is_over(&sitting)) {
        going = advance(&sitting, error);
        progress_update(&headway->progress, headway->done + grade->run, headway->total);
    }
    crew_dismiss(solution->crew);
    for (size_t i = grade->run; i < sitting.started; i++)
        failure_free(sitting.results[i].failure);

    struct failure *const first = grade->mistakes[0].first;
    if (going && first)
        attempt_sanitize(solution, first->task, &first->sanitizer);
    return going;
}

bool grade_solution(struct grade *grade, const char *path, const struct exam *exam,
                    struct headway *headway, struct error *error)
{
    struct solution solution;
    struct error cause;
    bool graded = true;
    *grade = (struct grade){.path = path};
    if (solution_open(&solution, path, exam->limits, exam->jobs, &cause)) {
        graded = sit(grade, &solution, exam, headway, error);
    } else if (cause.status == STATUS_NO) {
        count_failure(grade, failure_of_build(&solution, &cause));
    } else {
        *error = cause;
        graded = false;
    }
    headway->done += exam->count;
    progress_end(&headway->progress); /* first: an interruption takes effect in solution_close */
    solution_close(&solution);
    return graded;
}

void grade_free(struct grade *grade)
{
    for (size_t i = 0; grade->mistakes[i].first; i++)
        failure_free(grade->mistakes[i].first);
}
