import sys


def trace(*values: object) -> None:
    """Angelstep draws these lines. No answer needs them."""
    print(*values, file=sys.stderr)


def solve(
    row: int,  # his start, from 0
    column: int,
    path: str,
    rows: int,
    columns: int,
    city: list[list[str]],  # "*" is a child
) -> int:
    for move, letter in enumerate(path, 1):
        # To see your run, remove the # from any.
        # They belong after the move:
        # trace("@head", move, row, column)
        # trace("@tail", move, *line[0])
        # trace("@length", move, len(line))
        pass
    return 0


row, column = map(int, input().split())
path = input()
rows, columns = map(int, input().split())
city = [list(input()) for _ in range(rows)]
print(solve(row, column, path, rows, columns, city))
