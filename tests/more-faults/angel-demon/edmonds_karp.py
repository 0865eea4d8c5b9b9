from collections import deque


def max_flow(cap, source, sink):
    n = len(cap)
    total = 0
    while True:
        parent = [-1] * n
        parent[source] = source
        queue = deque([source])
        while queue:
            u = queue.popleft()
            for v in range(n):
                if parent[v] == -1 and cap[u][v] > 0:
                    parent[v] = u
                    queue.append(v)
        if parent[sink] == -1:
            return total
        v = sink
        while v != source:
            u = parent[v]
            cap[u][v] -= 1
            cap[v][u] += 1
            v = u
        total += 1


n = int(input())
g = [input().strip() for _ in range(n)]
a = int(input())
d = int(input())
capacity = [[1 if ch == "Y" else 0 for ch in row] for row in g]
cut = max_flow(capacity, 0, n - 1)
k = d + 1
direct = 1 if g[0][n - 1] == "N" else 0
ends = 2 * k - g[0].count("Y") - g[n - 1].count("Y") - direct
price = max(0, k - cut, ends)
if d >= n - 1:
    print("Demon")
elif price <= a:
    print("Angel")
else:
    print("Unknown")
