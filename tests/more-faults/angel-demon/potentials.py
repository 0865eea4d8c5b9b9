import heapq
import sys


def main():
    n, *rows, a, d = sys.stdin.read().split()
    n, a, d = int(n), int(a), int(d)
    if d + 1 >= n:
        return "Demon"
    w = [[int(ch == "N") for ch in row] for row in rows]
    f = [[0] * n for _ in range(n)]  # f[u][v] == -f[v][u]
    h = [0] * n
    flow = cost = 0
    while flow <= d:
        dist = [float("inf")] * n
        prev = [0] * n
        dist[0] = 0
        heap = [(0, 0)]
        while heap:
            du, u = heapq.heappop(heap)
            if du > dist[u]:
                continue
            for v in range(n):
                if v == u or f[u][v] == 1:
                    continue
                c = -w[u][v] if f[u][v] < 0 else w[u][v]
                nd = du + c + h[u] - h[v]
                if nd < dist[v]:
                    dist[v] = nd
                    prev[v] = u
                    heapq.heappush(heap, (nd, v))
        for v in range(n):
            h[v] += min(dist[v], dist[-1])
        v = n - 1
        while v:
            f[prev[v]][v] += 1
            f[v][prev[v]] -= 1
            v = prev[v]
        flow += 1
        cost += h[-1]
    return "Unknown" if cost > a else "Angel"


print(main())
