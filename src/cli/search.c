/* This command belongs to one kind of puzzle: the river crossings. */
#include <stdlib.h>

#include "cli/show.h"
#include "cli/subject.h"
#include "puzzles/river/trace.h"

struct search_reel {
    struct reel reel;
    const struct trace *trace;
};

static const struct trace *trace_of(const struct reel *reel)
{
    return ((const struct search_reel *)reel)->trace;
}

static void paint(const struct reel *reel, struct moment moment, struct panes *panes)
{
    const struct trace *const trace = trace_of(reel);
    struct insight *const insight = trace_replay(trace, moment.step);
    (moment.picture == PICTURE_WHY ? trace_paint_why : trace_paint_board)(trace, insight,
                                                                          &panes->scene);
    trace_paint_list(trace, insight, &panes->sidebar);
    trace_say(trace, insight, &panes->caption.text);
    free(insight);
}

static uint64_t next_mark(const struct reel *reel, uint64_t from, enum mark mark,
                          enum direction direction)
{
    const struct trace *const trace = trace_of(reel);
    for (size_t i = 0; mark == MARK_LANDMARK && i < trace->landmark_count; i++) {
        const uint64_t step =
            trace->landmarks[direction == FORWARDS ? i : trace->landmark_count - 1 - i];
        if (direction == FORWARDS ? step > from : step < from)
            return step;
    }
    return 0;
}

static void show_search(const struct subject *subject, const struct arguments *arguments,
                        struct error *error)
{
    static const struct reel_type type = {.paint = paint, .next_mark = next_mark};
    const struct puzzle *const puzzle = subject->puzzle;
    struct trace *const trace =
        trace_open(river_of(puzzle), (enum river_method)subject->method.index, error);
    if (!trace)
        return;
    const bool solved = trace->search.cost != NO_WAY;
    char cost[32];
    snprintf(cost, sizeof cost, "cost %" PRIu64, trace->search.cost);
    const struct search_reel reel = {
        .reel = {.type = &type,
                 .length = trace_length(trace),
                 .caption_rows = 1,
                 .title = buffer_text(&puzzle->title),
                 .facts = buffer_text(&puzzle->facts),
                 .source = river_solver.methods[trace->method],
                 .result = solved ? cost : "no solution",
                 .tone = solved ? TONE_GOOD : TONE_NEUTRAL},
        .trace = trace,
    };
    show_reel(&reel.reel, arguments, error);
    if (!solved && error->status == STATUS_YES)
        error_no(error, "the puzzle has no solution: the search never reaches the goal");
    trace_close(trace);
}

static int run(const struct arguments *arguments, struct error *error)
{
    struct subject subject;
    if (subject_open(&subject, arguments, PLAN_REFUSED, error)) {
        if (subject.puzzle->kind == &river_kind)
            show_search(&subject, arguments, error);
        else
            error_set(error, "search is only for river crossings; try 'marbles search river'");
    }
    subject_close(&subject);
    return (int)error->status;
}

const struct command command_search = {
    .name = "search",
    .operands = "PUZZLE",
    .summary = "watch the search for a river plan",
    .details = "Step through a method at work on a river crossing: the states, the unsafe ones\n"
               "struck out, and the heap, the call stack or the vector as it changes. Where\n"
               "there is no solution, it shows what can be reached, and then exits 1.\n",
    .examples = "  marbles search river\n"
                "  marbles search --method matrix --paused missionaries\n",
    .options = {SHOW_OPTIONS, OPTION_METHOD},
    .run = run,
};
