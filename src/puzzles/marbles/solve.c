/* Three ways to a cheapest plan. All of them move only down and right, which is what makes a plan
   cheapest, and such moves never lead to a dead end. */
#include <stdlib.h>

#include "base/random.h"
#include "puzzles/marbles/marbles.h"

enum marbles_method { FARTHEST, CONVEYOR, RANDOM };
static const char *const methods[] = {
    [FARTHEST] = "farthest", [CONVEYOR] = "conveyor", [RANDOM] = "random", NULL};

/* The solver's own picture of the box. */
struct board {
    const struct marbles *box;
    int *held; /* for each compartment */
    struct sink *sink;
    bool stopped;
};

static int *held_at(const struct board *board, struct spot spot)
{
    return &board->held[marbles_cell(board->box, spot)];
}

static inline void roll(struct board *board, struct move move)
{
    const struct step step = move_to_step(move);
    --*held_at(board, move.from);
    ++*held_at(board, move.to);
    board->stopped = board->stopped || !board->sink->take(board->sink, &step, (struct place){0});
}

/* Along the row, then down the column. */
static void travel(struct board *board, struct move journey)
{
    for (struct spot at = journey.from; !spot_equals(at, journey.to);) {
        const bool along = at.column < journey.to.column;
        const struct spot next = {at.row + !along, at.column + along};
        roll(board, (struct move){at, next});
        at = next;
    }
}

/* Fills `place` with the nearest marble on the way to it from the start, which holds one. */
static void park(struct board *board, struct spot place)
{
    struct spot from = place;
    while (*held_at(board, from) == 0)
        from = from.row > 0 ? (struct spot){from.row - 1, from.column}
                            : (struct spot){0, from.column - 1};
    travel(board, (struct move){from, place});
}

/* Visits the compartments nearest the goal first, so a marble never stands in another's way:
   once to park the marbles, and once to bring them home. */
static void solve_farthest(struct board *board)
{
    const struct spot goal = marbles_goal(board->box);
    for (int homing = 0; homing <= 1; homing++) {
        for (int64_t depth = goal.row + goal.column - 1; depth > 0; depth--) {
            for (int64_t row = MIN(depth, goal.row); row >= MAX(0, depth - goal.column); row--) {
                const struct spot spot = {row, depth - row};
                if (!homing && board->held[0] > 0)
                    park(board, spot);
                else if (homing && *held_at(board, spot) > 0)
                    travel(board, (struct move){spot, goal});
            }
        }
    }
}

/* The compartments whose marble may be able to move, each at most once, in a ring. */
struct queue {
    struct spot *spots;
    bool *waiting;
    size_t first, count, size;
};

static void enqueue(struct queue *queue, const struct board *board, struct spot spot)
{
    if (!marbles_contains(board->box, spot) || *held_at(board, spot) == 0 ||
        queue->waiting[marbles_cell(board->box, spot)])
        return;
    queue->waiting[marbles_cell(board->box, spot)] = true;
    queue->spots[(queue->first + queue->count++) % queue->size] = spot;
}

static void enqueue_feeders(struct queue *queue, const struct board *board, struct spot spot)
{
    enqueue(queue, board, (struct spot){spot.row - 1, spot.column});
    enqueue(queue, board, (struct spot){spot.row, spot.column - 1});
}

static struct spot dequeue(struct queue *queue, const struct board *board, size_t position)
{
    struct spot *const chosen = &queue->spots[(queue->first + position) % queue->size];
    const struct spot spot = *chosen;
    *chosen = queue->spots[queue->first];
    queue->first = (queue->first + 1) % queue->size;
    queue->count--;
    queue->waiting[marbles_cell(board->box, spot)] = false;
    return spot;
}

static bool can_enter(const struct board *board, struct spot spot)
{
    if (spot_equals(spot, marbles_goal(board->box)))
        return board->held[0] == 0;
    return marbles_contains(board->box, spot) && *held_at(board, spot) == 0;
}

/* Marbles take turns, or with `random` are drawn by lot. A blocked one leaves the queue until a
   neighbour makes room, so the time is in proportion to the steps. */
static void solve_by_turns(struct board *board, struct random *random)
{
    const struct spot goal = marbles_goal(board->box);
    const size_t cells = (size_t)marbles_cells(board->box);
    struct queue queue = {.spots = memory_new(cells, sizeof(struct spot)),
                          .waiting = memory_new(cells, sizeof(bool)),
                          .size = cells};
    for (int cell = (int)cells - 1; cell >= 0; cell--)
        enqueue(&queue, board, marbles_spot(board->box, cell));

    while (queue.count > 0 && !board->stopped) {
        const struct spot from =
            dequeue(&queue, board, random ? (size_t)random_below(random, queue.count) : 0);
        const struct spot down = {from.row + 1, from.column};
        const struct spot right = {from.row, from.column + 1};
        const bool prefer_down =
            random ? random_below(random, 2) == 0 : goal.row - from.row > goal.column - from.column;
        const bool go_down = can_enter(board, down) && (prefer_down || !can_enter(board, right));
        if (!go_down && !can_enter(board, right))
            continue;
        roll(board, (struct move){from, go_down ? down : right});
        enqueue(&queue, board, go_down ? down : right);
        enqueue(&queue, board, from);
        enqueue_feeders(&queue, board, spot_is_start(from) ? goal : from);
    }
    free(queue.spots);
    free(queue.waiting);
}

static bool check_solvable(const struct marbles *box, struct error *error)
{
    const int room = marbles_cells(box) - 2;
    return box->count <= room ||
           error_no(error,
                    "no solution: every marble must leave the start before one enters the goal, "
                    "and a %dx%d box has room for %d in between, not %" PRId64,
                    box->rows, box->columns, room, box->count);
}

static bool solve(const struct puzzle *puzzle, const struct state *from, struct method method,
                  struct sink *sink, struct error *error)
{
    const struct marbles *const box = marbles_of(puzzle);
    if (!check_solvable(box, error))
        return false;
    struct board board = {box, memory_new((size_t)marbles_cells(box), sizeof(int)), sink, false};
    for (int cell = 0; cell < marbles_cells(box); cell++)
        board.held[cell] = (int)marbles_held(box, from, marbles_spot(box, cell));

    struct random random = {method.seed};
    if (method.index == FARTHEST)
        solve_farthest(&board);
    else
        solve_by_turns(&board, method.index == RANDOM ? &random : NULL);
    free(board.held);
    return true;
}

static bool cost(const struct puzzle *puzzle, struct method method, mpz_t steps,
                 struct error *error)
{
    const struct marbles *const box = marbles_of(puzzle);
    (void)method;
    if (!check_solvable(box, error))
        return false;
    mpz_set_si(steps, (long)box->count * (box->rows + box->columns - 2));
    return true;
}

const struct solver marbles_solver = {.methods = methods, .cost = cost, .solve = solve};
