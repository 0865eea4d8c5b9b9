import sys

INF = 10**6
n = int(input())
matrix = [input() for _ in range(n)]
a, d = int(input()), int(input())
graph = [[] for _ in range(n)]
for i in range(n):
    for j in range(n):
        if i == j or ({i, j} == {0, n - 1} and matrix[i][j] == "N"):
            continue
        price = int(matrix[i][j] == "N")
        forward, backward = [j, 1, price], [i, 0, -price]
        forward.append(backward)
        backward.append(forward)
        graph[i].append(forward)
        graph[j].append(backward)

total = 0
for k in range(1, min(d + 1, n - 1) + 1):
    dist, via, pending = [0] + [INF] * (n - 1), [None] * n, {0}
    while pending:
        u = pending.pop()
        for edge in graph[u]:
            if edge[1] and dist[u] + edge[2] < dist[edge[0]]:
                dist[edge[0]], via[edge[0]] = dist[u] + edge[2], edge
                pending.add(edge[0])
    total += dist[-1]
    print("@cost", k, total, file=sys.stderr)
    edge = via[-1]
    while edge:
        edge[1] -= 1
        edge[3][1] += 1
        edge = via[edge[3][0]]
print("Demon" if d >= n - 1 else "Angel" if total <= a else "Unknown")
