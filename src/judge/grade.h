/* Running a solution on the contest's inputs. */
#ifndef JUDGE_GRADE_H
#define JUDGE_GRADE_H

#include "base/progress.h"
#include "judge/failure.h"

enum { CONTEST_SIDE = 10, CONTEST_MARBLES = 50, CONTEST_TASKS = 2479, MOST_TIMEOUTS = 5 };
enum { MISTAKES_MAX = RULES_MAX + 8 }; /* a rule or a verdict */

struct exam {
    struct limits limits;
    size_t jobs;
    bool keep_going;
    struct task tasks[CONTEST_TASKS];
    size_t count;
};

/* Lists the whole range, or a sample of it, from the smallest box up. */
void exam_set_tasks(struct exam *exam, bool quick);

struct mistake {
    struct failure *first;
    size_t count;
};

/* Its owner calls grade_free, even after a failure. */
struct grade {
    const char *path;   /* borrowed */
    size_t run, passed; /* of the exam's tasks, which are taken in order */
    /* In the order in which they were first made. A zeroed one ends them. */
    struct mistake mistakes[MISTAKES_MAX];
    struct {
        uint8_t run, failed;
    } boxes[CONTEST_SIDE][CONTEST_SIDE];
};

/* The entry for a failure's mistake in such a list, or else its end. */
struct mistake *mistake_find(struct mistake *mistakes, const struct failure *failure);

/* One bar for a whole class. */
struct headway {
    struct progress progress;
    uint64_t done, total; /* in tasks; `done` is of the solutions before this one */
};

/* The result does not depend on the number of jobs. Fails only where the judge is at fault. */
bool grade_solution(struct grade *grade, const char *path, const struct exam *exam,
                    struct headway *headway, struct error *error);
void grade_free(struct grade *grade);

/* The first, or NULL if the solution is accepted. */
static inline const struct failure *grade_failure(const struct grade *grade)
{
    return grade->mistakes[0].first;
}

static inline const char *grade_verdict(const struct grade *grade)
{
    return grade_failure(grade) ? grade_failure(grade)->verdict : "accepted";
}

#endif
