import sys

FAR = 10**9
Table = list[list[int]]


def search(room: Table, cost: Table) -> list[int]:
    # Begin: only node 0 has a distance.
    n = len(room)
    distance = [FAR] * n
    distance[0] = 0
    parent = [-1] * n
    parent[0] = 0

    changed = True
    while changed:
        changed = False
        for v in range(n - 1, 0, -1):
            # Relax: take the cheapest arc into v.
            for u in range(n):
                if room[u][v] > 0 and distance[u] < FAR:
                    offer = distance[u] + cost[u][v]
                    if offer < distance[v]:
                        distance[v] = offer
                        parent[v] = u
                        changed = True

    # Done: a whole round has changed nothing.
    return parent


def trace(flow: int, parent: list[int]) -> None:
    """Judges ignore this, and Angelstep draws it."""
    path = [len(parent) - 1]
    while path[0] != 0:
        path.insert(0, parent[path[0]])
    print("@path", flow, *path, file=sys.stderr)


def min_cost(graph: list[str], k: int) -> int:
    # Network: any pair has room. A missing one costs 1.
    n = len(graph)
    room = [[1] * n for _ in range(n)]
    cost = [[int(c == "N") for c in row] for row in graph]
    flow = 0
    price = 0

    while flow < k:
        parent = search(room, cost)
        # Augment: send a unit, and pay for each arc.
        flow += 1
        v = n - 1
        while v != 0:
            u = parent[v]
            price += cost[u][v]
            room[u][v] -= 1
            room[v][u] += 1
            # Refund: undoing a bought pair costs -1.
            if graph[u][v] == "N":
                cost[u][v] = 1
                cost[v][u] = -1 if room[v][u] == 2 else 1
            v = u

        trace(flow, parent)
        print("@cost", flow, price, file=sys.stderr)

    # Price: no flow of k units is cheaper.
    return price


def winner(graph: list[str], angel: int, demon: int) -> str:
    # Demon: he can block every pair at node 0.
    if demon >= len(graph) - 1:
        return "Demon"

    # Goal: one route more than he can block.
    k = demon + 1

    # Verdict: she is sure if she can pay.
    price = min_cost(graph, k)
    return "Angel" if price <= angel else "Unknown"


# Read: n, the n rows, A and D.
n = int(input())
graph = [input() for _ in range(n)]
angel = int(input())
demon = int(input())

print(winner(graph, angel, demon))
