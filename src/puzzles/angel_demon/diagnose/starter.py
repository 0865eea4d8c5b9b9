import sys


def trace(*values: object) -> None:
    """Angelstep draws these lines. No answer needs them."""
    print(*values, file=sys.stderr)


def winner(
    graph: list[str],  # "Y" is an edge; n <= 50
    angel: int,  # A
    demon: int,  # D
) -> str:
    # To see your routes, number them from 1:
    # trace("@path", number, *nodes)
    # and give the new pairs that so many need:
    # trace("@cost", number, pairs)
    return "Unknown"  # or "Angel", or "Demon"


n = int(input())
graph = [input() for _ in range(n)]
print(winner(graph, int(input()), int(input())))
