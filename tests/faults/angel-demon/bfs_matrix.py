from collections import deque

n = int(input())
g = [input().strip() for _ in range(n)]
a = int(input())
d = int(input())
cap = [[int(ch == "Y") for ch in row] for row in g]


def bfs():
    parent = [-1] * n
    parent[0] = 0
    queue = deque([0])
    while queue:
        u = queue.popleft()
        for v in range(n):
            if parent[v] == -1 and cap[u][v] > 0:
                parent[v] = u
                queue.append(v)
    return parent


flow = 0
while True:
    parent = bfs()
    if parent[n - 1] == -1:
        break
    v = n - 1
    while v != 0:
        u = parent[v]
        cap[u][v] -= 1
        cap[v][u] += 1
        v = u
    flow += 1

k = d + 1
ends = 2 * k - g[0].count("Y") - g[n - 1].count("Y")
if g[0][n - 1] == "N":
    ends -= 1
price = max(0, k - flow, ends)
if d >= n - 1:
    print("Demon")
elif price <= a:
    print("Angel")
else:
    print("Unknown")
