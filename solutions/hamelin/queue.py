import sys
from collections import deque

# A step's effect when he faces up, right, down, left.
DOWN = [-1, 0, 1, 0]
RIGHT = [0, 1, 0, -1]
# A letter's quarter turns, clockwise.
TURN = {"S": 0, "R": 1, "L": 3}


def trace(move: int, line: deque[tuple[int, int]]) -> None:
    """Judges ignore this, and Angelstep draws it."""
    if move <= 1000:  # more would only cost time
        print("@head", move, *line[-1], file=sys.stderr)
        print("@tail", move, *line[0], file=sys.stderr)
        print("@length", move, len(line), file=sys.stderr)


def solve() -> int:
    row, column = map(int, input().split())  # from 0
    path = input()
    rows, columns = map(int, input().split())
    city = [list(input()) for _ in range(rows)]

    # Start: he is alone, and faces right.
    heading = 1
    line = deque([(row, column)])  # the tail is first
    visited = [[False] * columns for _ in range(rows)]
    visited[row][column] = True  # who is in the line

    for move, letter in enumerate(path, 1):
        # Step: turn, go ahead, wrap at the edges.
        heading = (heading + TURN[letter]) % 4
        row = (row + DOWN[heading]) % rows
        column = (column + RIGHT[heading]) % columns

        if (row, column) == line[0]:
            # Chase: the tail leaves this very cell.
            line.popleft()
        elif visited[row][column]:
            # Collide: the loop is from here up to him.
            place = line.index((row, column))
            return len(line) - 1 - place
        elif city[row][column] == "*":
            # Join: the tail stays, so the line grows.
            city[row][column] = "-"
        else:
            # Shift: the tail leaves its cell.
            old_row, old_column = line.popleft()
            visited[old_row][old_column] = False
        # Enter: his new cell heads the line.
        line.append((row, column))
        visited[row][column] = True

        trace(move, line)

    # End: he has never run into the line.
    return 0


print(solve())
