/* The forms in which the judge prints its grades. */
#ifndef JUDGE_RESULTS_H
#define JUDGE_RESULTS_H

#include "judge/grade.h"

struct results {
    const struct exam *exam;
    const struct words *paths;
    const struct grade *grades; /* one for each path */
    FILE *out;
};

/* A row is printed as soon as its grade is known. */
struct results_form {
    void (*row)(const struct results *, size_t index);
    void (*end)(const struct results *); /* optional */
};

/* For people: all about one solution, or a row for each of a class. */
extern const struct results_form results_story, results_table;
extern const struct results_form results_csv, results_json;

/* Adds a failure's message with its hint and what the sanitizers found, in one line. */
void results_say(const struct failure *failure, struct buffer *out);

#endif
