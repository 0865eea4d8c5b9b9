import sys

Cell = tuple[int, int]  # (row, column), from 1


# These two print a step for Angelstep to draw.
def trace_cell(name: str, second: int, cell: Cell) -> None:
    print(name, second, cell[0], cell[1], file=sys.stderr)


def trace_kill(name: str, second: int, kills: bool) -> None:
    print(name, second, kills, file=sys.stderr)


# Returns the cell where the angel dies, or -1, -1.
def solve(
    n: int,  # at most 500
    angel: Cell,  # where she starts
    ogre: Cell,  # where he stands
    xill: Cell,  # where he stands
    zahhak: Cell,  # where he starts
) -> Cell:
    for second in range(1, n + 1):
        pass  # Your code goes here.

        # To see your run, remove the # from any:
        # trace_cell("@angel", second, angel)
        # trace_cell("@zahhak", second, zahhak)
        # trace_kill("@ogre", second, ogre_kills)
        # trace_kill("@xill", second, xill_kills)
        # trace_kill("@poison", second, poison_kills)
    return -1, -1


def read_cell() -> Cell:
    row, column = input().split()
    return int(row), int(column)


cases = int(input())
for case in range(1, cases + 1):
    print("@case", case, file=sys.stderr)
    n = int(input())
    angel = read_cell()
    ogre = read_cell()
    xill = read_cell()
    zahhak = read_cell()
    row, column = solve(n, angel, ogre, xill, zahhak)
    print(row, column)
