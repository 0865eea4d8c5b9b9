import sys

data = sys.stdin.read().split()
n = int(data[0])
g, A, D = data[1 : n + 1], int(data[n + 1]), int(data[n + 2])
sent = [[0] * n for _ in range(n)]


def shortest():
    dist, path, queue = [0] + [n] * (n - 1), [[0]] * n, [0]
    for u in queue:
        for v in range(1, n):
            step = 0 if g[u][v] == "Y" else 1 + 2 * sent[u][v]
            if u != v and sent[u][v] < 1 and dist[u] + step < dist[v]:
                dist[v], path[v] = dist[u] + step, path[u] + [v]
                queue.append(v)
    return dist[-1], path[-1]


if D >= n - 1:
    print("Demon")
    sys.exit(0)
for k in range(1, D + 2):
    cost, path = shortest()
    print("@path", k, *path, file=sys.stderr)
    A -= cost
    for i in range(len(path) - 1, 1, -1):
        sent[path[i - 1]][path[i]] += 1
        sent[path[i]][path[i - 1]] -= 1
print("Angel" if A >= 0 else "Unknown")
