import re
import sys

INF = 10**9
text = sys.stdin.read()
g = re.findall(r"[YN]+", text)
A, D = map(int, re.findall(r"\d+", text)[-2:])
n = len(g)
flow = [[0] * n for _ in range(n)]
cost = [[0] * n for _ in range(n)]
for i in range(n):
    for j in range(n):
        if g[i][j] == "N":
            cost[i][j] = 1


def augment():
    dist = [INF] * n
    prev = [-1] * n
    dist[0] = 0
    changed = True
    while changed:
        changed = False
        for u in range(n):
            if dist[u] == INF:
                continue
            for v in range(n):
                if u == v or flow[u][v] == 1:
                    continue
                w = cost[u][v]
                if flow[u][v] < 0:
                    w = -w
                if dist[u] + w < dist[v]:
                    dist[v] = dist[u] + w
                    prev[v] = u
                    changed = True
    if dist[n - 1] == INF:
        return INF
    v = n - 1
    while v != 0:
        u = prev[v]
        flow[u][v] += 1
        flow[v][u] -= 1
        v = u
    return dist[n - 1]


if D >= n - 1:
    print("Demon")
else:
    total = 0
    for _ in range(D + 1):
        total += augment()
    if total <= A:
        print("Angel")
    else:
        print("Unknown")
