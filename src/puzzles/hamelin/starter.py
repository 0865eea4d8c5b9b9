import sys


def trace(*values: object) -> None:
    """Judges ignore this, and Angelstep draws it."""
    print(*values, file=sys.stderr)


def solve(row: int, column: int, path: str, city: list[str]) -> int:
    for move, letter in enumerate(path, 1):
        # After the move, trace what you know:
        # trace("@head", move, row, column)
        # trace("@tail", move, *line[0])
        # trace("@length", move, len(line))  # with Donovan
        pass
    return 0


row, column = map(int, input().split())  # from 0
path = input()
rows, columns = map(int, input().split())
city = [input() for _ in range(rows)]  # "*" is a child
print(solve(row, column, path, city))
