def cheapest(n, pairs, flow):
    dist = {0: 0}
    prev = {}
    changed = True
    while changed:
        changed = False
        for (u, v), cost in pairs.items():
            if u not in dist or flow[u, v] == 1:
                continue
            step = -cost if flow[u, v] < 0 else cost
            if dist[u] + step < dist.get(v, n * n):
                dist[v] = dist[u] + step
                prev[v] = u
                changed = True
    return dist[n - 1], prev


def solve():
    n = int(input())
    pairs = {}
    for i in range(n):
        for j, letter in enumerate(input()):
            if i != j:
                pairs[i, j] = "YN".index(letter)
    budget = int(input())
    removals = int(input())
    if removals + 1 >= n:
        return "Demon"
    flow = dict.fromkeys(pairs, 0)
    routes = 0
    while routes <= removals:
        cost, prev = cheapest(n, pairs, flow)
        budget -= cost
        if budget < 0:
            return "Unknown"
        node = n - 1
        while node != 0:
            flow[prev[node], node] += 1
            flow[node, prev[node]] -= 1
            node = prev[node]
        routes += 1
    return "Angel"


print(solve())
