import sys

data = sys.stdin.read().split()
N = int(data[0])
A, D = int(data[-2]), int(data[-1])
adj = {i: [j for j in range(N) if data[1 + i][j] == "Y"] for i in range(N)}
used = set()  # arcs that carry a route
seen = set()


def augment(node):
    if node == N - 1:
        return True
    seen.add(node)
    for other in adj[node]:
        if other in seen or (node, other) in used:
            continue
        if augment(other):
            if (other, node) in used:
                used.remove((other, node))
            else:
                used.add((node, other))
            return True
    return False


def verdict():
    if D > N - 2:
        return "Demon"
    routes = 0
    while augment(0):
        routes += 1
        seen.clear()
    need = D + 1
    if need - routes > A:
        return "Unknown"
    at_start = need - len(adj[0])
    at_end = need - len(adj[N - 1])
    both = at_start + at_end
    if N - 1 not in adj[0]:
        both -= 1
    return "Angel" if both <= A else "Unknown"


print(verdict())
