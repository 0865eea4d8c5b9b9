import sys

Cell = tuple[int, int]  # (row, column), from 1


def trace(*values: object) -> None:
    """Judges ignore this, and Angelstep draws it."""
    print(*values, file=sys.stderr)


def solve(n: int, angel: Cell, ogre: Cell, xill: Cell, zahhak: Cell) -> Cell:
    for second in range(1, n + 1):
        # Trace those that your program knows:
        # trace("@angel", second, *angel)
        # trace("@zahhak", second, *zahhak)
        # trace("@ogre", second, ogre_strikes)
        # trace("@xill", second, xill_strikes)
        # trace("@poison", second, is_poisoned)
        pass
    return -1, -1


def read_cell() -> Cell:
    row, column = map(int, input().split())
    return row, column


for case in range(1, int(input()) + 1):
    trace("@case", case)
    print(*solve(int(input()), read_cell(), read_cell(), read_cell(), read_cell()))
