import heapq
import re
import sys

BIG = 1 << 30


def main():
    tokens = re.findall(r"[YN]+|\d+", sys.stdin.read())
    grid = [t for t in tokens if t.isalpha()]
    a = int(tokens[-2])
    d = int(tokens[-1])
    n = len(grid)
    if d > n - 2:
        return "Demon"
    out = [[] for _ in range(n)]
    to, cap, weight = [], [], []

    def link(u, v, w):
        out[u].append(len(to))
        out[v].append(len(to) + 1)
        to.extend([v, u])
        cap.extend([1, 0])
        weight.extend([w, -w])

    for i in range(n):
        for j in range(i + 1, n):
            w = int(grid[i][j] != "Y")
            link(i, j, w)
            link(j, i, w)

    pot = [0] * n
    spent = 0
    for _ in range(d + 1):
        dist = [BIG] * n
        last = [-1] * n
        dist[0] = 0
        heap = [(0, 0)]
        while heap:
            du, u = heapq.heappop(heap)
            if du > dist[u]:
                continue
            for e in out[u]:
                v = to[e]
                nd = du + weight[e] + pot[u] - pot[v]
                if cap[e] and nd < dist[v]:
                    dist[v] = nd
                    last[v] = e
                    heapq.heappush(heap, (nd, v))
        for v in range(n):
            if dist[v] < BIG:
                pot[v] += dist[v]
        spent += pot[n - 1]
        v = n - 1
        while v:
            e = last[v]
            cap[e] -= 1
            cap[e ^ 1] += 1
            v = to[e ^ 1]
    return "Angel" if spent <= a else "Unknown"


print(main())
