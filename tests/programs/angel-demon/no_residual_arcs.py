import heapq
import sys

n = int(input())
g = [input() for _ in range(n)]
A = int(input())
D = int(input())
free = [set(range(n)) - {u} for u in range(n)]


def take_route():
    heap, parent = [(0, 0, 0)], {}
    while heap:
        cost, u, before = heapq.heappop(heap)
        if u in parent:
            continue
        parent[u] = before
        if u == n - 1:
            while u:
                free[u].discard(parent[u])
                free[parent[u]].discard(u)
                u = parent[u]
            return cost
        for v in free[u]:
            heapq.heappush(heap, (cost + (g[u][v] == "N"), v, u))
    return n * n


if D >= n - 1:
    print("Demon")
else:
    total = 0
    for k in range(D + 1):
        total += take_route()
        print("@cost", k + 1, total, file=sys.stderr)
    print("Angel" if total <= A else "Unknown")
