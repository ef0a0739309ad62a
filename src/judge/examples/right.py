"""Accepted. It parks the marbles in the last compartments before the goal, then brings them home."""


def steps(start, end):
    (r, c), (to_r, to_c) = start, end
    down = [(row, c, row + 1, c) for row in range(r, to_r)]
    return down + [(to_r, column, to_r, column + 1) for column in range(c, to_c)]


class MoveAllMarbles:
    def move(self, R, C, N):
        parked = [divmod(R * C - 2 - i, C) for i in range(N)]
        trips = [((0, 0), spot) for spot in parked] + [(spot, (R - 1, C - 1)) for spot in parked]
        return tuple(number for trip in trips for step in steps(*trip) for number in step)
