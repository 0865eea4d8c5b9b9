def reach(cap, node, seen):
    if node == len(cap) - 1:
        return [node]
    seen[node] = True
    for other in range(len(cap)):
        rest = cap[node][other] > 0 and not seen[other] and reach(cap, other, seen)
        if rest:
            return [node] + rest
    return []


n = int(input())
cap = [[ch == "Y" for ch in input()] for _ in range(n)]
a = int(input())
k = int(input()) + 1
ends = sum(cap[0]) + sum(cap[n - 1]) + (not cap[0][n - 1])
flow = 0
while path := reach(cap, 0, [False] * n):
    flow += 1
    for i in range(1, len(path)):
        cap[path[i - 1]][path[i]] -= 1
        cap[path[i]][path[i - 1]] += 1
print("flow =", flow)
print("Demon" if k >= n else "Angel" if a >= max(k - flow, 2 * k - ends) else "Unknown")
