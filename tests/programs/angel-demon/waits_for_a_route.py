def augment(g, flow):
    n = len(g)
    dist, prev, work = {0: 0}, {}, [0]
    while work:
        u = work.pop(0)
        for v in range(n):
            cost = dist[u] + (g[u][v] == "N") * (-1 if flow[u][v] < 0 else 1)
            if v != u and flow[u][v] <= 0 and cost < dist.get(v, n):
                dist[v], prev[v] = cost, u
                work.append(v)
    if n - 1 not in dist:
        return 0, 0
    v = n - 1
    while v:
        flow[prev[v]][v] += 1
        flow[v][prev[v]] -= 1
        v = prev[v]
    return 1, dist[n - 1]


n = int(input())
g = [input() for _ in range(n)]
a, d = int(input()), int(input())
flow = [[0] * n for _ in g]
routes = spent = 0
while routes <= d:
    more, cost = augment(g, flow)
    routes += more
    spent += cost
print("Demon" if d >= n - 1 else "Angel" if spent <= a else "Unknown")
