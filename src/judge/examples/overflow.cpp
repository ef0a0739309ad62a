// Wrong: its array has room for the statement's examples, but not for a larger box.
#include <cstdio>

static int count;

static void route(int *plan, int from, int to, int C)
{
    for (int next; from != to; from = next) {
        next = from / C < to / C ? from + C : from + 1;
        plan[count++] = from;
        plan[count++] = next;
    }
}

int main()
{
    int R, C, N, plan[40];
    if (scanf("%d %d %d", &R, &C, &N) != 3)
        return 1;
    for (int i = 1; i <= 2 * N; i++)
        route(plan, i <= N ? 0 : R * C - 1 - (i - N), R * C - 1 - (i <= N ? i : 0), C);
    for (int i = 0; i < count; i++)
        printf("%d %d%c", plan[i] / C, plan[i] % C, i % 2 ? '\n' : ' ');
}
