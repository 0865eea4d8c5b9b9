import sys


# These two print a move for Angelstep to draw.
# They stop after 1000 moves, since printing is slow.
def trace_cell(name: str, move: int, row: int, column: int) -> None:
    if move <= 1000:
        print(name, move, row, column, file=sys.stderr)


def trace_length(move: int, length: int) -> None:
    if move <= 1000:
        print("@length", move, length, file=sys.stderr)


# Returns the number of children who go free.
def solve(
    row: int,  # his start, from 0
    column: int,
    path: str,  # of S, L and R
    rows: int,
    columns: int,
    city: list[list[str]],  # "*" is a child
) -> int:
    for move in range(1, len(path) + 1):
        # The letter of this move is path[move - 1].
        pass  # Your code goes here.

        # To see your run, remove the # from any:
        # trace_cell("@head", move, row, column)
        # trace_cell("@tail", move, tail_row, tail_column)
        # trace_length(move, len(line))
    return 0


row, column = map(int, input().split())
path = input()
rows, columns = map(int, input().split())
city = []
for _ in range(rows):
    city.append(list(input()))
print(solve(row, column, path, rows, columns, city))
