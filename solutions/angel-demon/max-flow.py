import sys
from collections import deque


def search(room: list[list[int]]) -> list[int]:
    # Begin: only node 0 is reached, and it waits.
    n = len(room)
    parent = [-1] * n
    parent[0] = 0
    queue = deque([0])

    while queue and parent[n - 1] == -1:
        # Take: the node that has waited longest.
        u = queue.popleft()
        for v in range(n):
            if room[u][v] > 0 and parent[v] == -1:
                # Reach: a new node joins the tree.
                parent[v] = u
                queue.append(v)

    # Done: parents lead from a reached node back to 0.
    return parent


def trace(flow: int, parent: list[int]) -> None:
    """Judges ignore this, and Angelstep draws it."""
    path = [len(parent) - 1]
    while path[0] != 0:
        path.insert(0, parent[path[0]])
    print("@path", flow, *path, file=sys.stderr)


def max_flow(graph: list[str]) -> int:
    # Network: an edge has room for 1 unit each way.
    n = len(graph)
    room = [[int(c == "Y") for c in row] for row in graph]
    flow = 0

    while True:
        parent = search(room)
        # Cut: only full arcs leave the reached nodes.
        if parent[n - 1] == -1:
            return flow

        # Augment: send a unit, and make room to undo it.
        v = n - 1
        while v != 0:
            u = parent[v]
            room[u][v] -= 1
            room[v][u] += 1
            v = u
        flow += 1

        trace(flow, parent)


def winner(graph: list[str], angel: int, demon: int) -> str:
    # Demon: he can block every pair at node 0.
    n = len(graph)
    if demon >= n - 1:
        return "Demon"

    # Goal: one route more than he can block.
    k = demon + 1

    # Minimum: the largest flow is the smallest cut.
    flow = max_flow(graph)
    # Across: each further route needs a pair across it.
    across = k - flow
    # Ends: each needs k edges, and one pair serves both.
    degrees = graph[0].count("Y") + graph[n - 1].count("Y")
    m = int(graph[0][n - 1] == "N")
    ends = 2 * k - degrees - m
    # Price: the larger bound can always be met.
    price = max(0, across, ends)

    print("@cost", k, price, file=sys.stderr)

    # Verdict: she is sure if she can pay.
    return "Angel" if price <= angel else "Unknown"


# Read: n, the n rows, A and D.
n = int(input())
graph = [input() for _ in range(n)]
angel = int(input())
demon = int(input())

print(winner(graph, angel, demon))
