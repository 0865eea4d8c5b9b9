import sys

Cell = tuple[int, int]  # (row, column), from 1


def trace(*values: object) -> None:
    """Angelstep draws these lines. No answer needs them."""
    print(*values, file=sys.stderr)


def solve(
    n: int,  # at most 500
    angel: Cell,
    ogre: Cell,
    xill: Cell,
    zahhak: Cell,
) -> Cell:
    for second in range(1, n + 1):
        # To see your run, remove the # from any:
        # trace("@angel", second, *angel)
        # trace("@zahhak", second, *zahhak)
        # trace("@ogre", second, ogre_kills)
        # trace("@xill", second, xill_kills)
        # trace("@poison", second, poison_kills)
        pass
    return -1, -1


def read_cell() -> Cell:
    row, column = map(int, input().split())
    return row, column


for case in range(1, int(input()) + 1):
    trace("@case", case)
    n = int(input())
    cells = [read_cell() for _ in range(4)]
    print(*solve(n, *cells))
