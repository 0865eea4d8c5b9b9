import sys
from collections import deque


def cheapest_path(g, flow):
    n = len(g)
    best, paths, queue = [0] + [n] * (n - 1), {0: [0]}, deque([0])
    while queue:
        u = queue.popleft()
        for v in range(n):
            if v != u and flow[u][v] < 1:
                cost = best[u] + (0 if g[u][v] == "Y" else -1 if flow[u][v] else 1)
                if cost < best[v]:
                    best[v], paths[v] = cost, paths[u] + [v]
                    queue.append(v)
    return best[-1], paths[n - 1]


def main():
    n = int(input())
    g = [input().strip() for _ in range(n)]
    angel, demon = int(input()), int(input())
    if demon >= n - 1:
        return "Demon"
    flow, total = [[0] * n for _ in range(n)], 0
    for k in range(1, demon + 2):
        cost, path = cheapest_path(g, flow)
        total += cost
        for u, v in zip(path, path[1:]):
            flow[u][v] += 1
            flow[v][u] -= 1
        print("@path", k, *path, file=sys.stderr)
        print("@cost", k, total, file=sys.stderr)
    return "Angel" if total <= angel else "Unknown"


print(main())
