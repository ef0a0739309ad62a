/* Accepted: a program, which reads R C N and prints a step to a line. It parks the marbles in the
   last compartments before the goal, and then brings them home. */
#include <stdio.h>
#include <stdlib.h>

static void walk(long from, long to, long columns)
{
    while (from != to) {
        const long next = from + (from / columns < to / columns ? columns : 1);
        printf("%ld %ld %ld %ld\n", from / columns, from % columns, next / columns, next % columns);
        from = next;
    }
}

int main(void)
{
    char line[64];
    char *rest = fgets(line, sizeof line, stdin);
    if (!rest)
        return EXIT_FAILURE;
    const long rows = strtol(rest, &rest, 10);
    const long columns = strtol(rest, &rest, 10);
    const long marbles = strtol(rest, &rest, 10);
    const long goal = rows * columns - 1;
    for (long i = 1; i <= marbles; i++)
        walk(0, goal - i, columns);
    for (long i = 1; i <= marbles; i++)
        walk(goal - i, goal, columns);
    return EXIT_SUCCESS;
}
