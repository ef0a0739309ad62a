// Accepted. It parks the marbles in the last compartments before the goal, then brings them home.
class MoveAllMarbles {
    private int[] plan;
    private int filled;

    private void walk(int from, int to, int C) {
        while (from != to) {
            int next = from / C < to / C ? from + C : from + 1;
            for (int number : new int[] {from / C, from % C, next / C, next % C})
                plan[filled++] = number;
            from = next;
        }
    }

    public int[] move(int R, int C, int N) {
        plan = new int[4 * N * (R + C - 2)];
        int goal = R * C - 1;
        for (int i = 1; i <= N; i++)
            walk(0, goal - i, C);
        for (int i = 1; i <= N; i++)
            walk(goal - i, goal, C);
        return plan;
    }
}
