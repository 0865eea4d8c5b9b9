import sys


def trace(*values: object) -> None:
    """Judges ignore this, and Angelstep draws it."""
    print(*values, file=sys.stderr)


def winner(graph: list[str], angel: int, demon: int) -> str:
    # For route k = 1, 2, ..., trace what you know:
    # trace("@path", k, *nodes)  # from 0 to n - 1
    # trace("@cost", k, total)  # the new pairs that k routes need
    return "Unknown"  # or "Angel", or "Demon"


n = int(input())
graph = [input() for _ in range(n)]  # "Y" is an edge
print(winner(graph, int(input()), int(input())))
