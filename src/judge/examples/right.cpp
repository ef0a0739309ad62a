// Accepted. It sends each marble as far as it can go short of the goal, and then brings them home,
// the nearest first.
#include <vector>
using namespace std;

class MoveAllMarbles
{
    vector<int> plan;

    // Down and then right: a way through compartments that are still empty, or empty again.
    void walk(int r, int c, int toR, int toC)
    {
        for (; r < toR; r++)
            plan.insert(plan.end(), {r, c, r + 1, c});
        for (; c < toC; c++)
            plan.insert(plan.end(), {r, c, r, c + 1});
    }

  public:
    vector<int> move(int R, int C, int N)
    {
        const int goal = R * C - 1;
        for (int cell = goal - 1; cell >= goal - N; cell--)
            walk(0, 0, cell / C, cell % C);
        for (int cell = goal - 1; cell >= goal - N; cell--)
            walk(cell / C, cell % C, R - 1, C - 1);
        return plan;
    }
};
