def edge_connectivity(rows):
    n = len(rows)
    arcs = {(u, v): int(rows[u][v] == "Y") for u in range(n) for v in range(n)}
    for routes in range(n):
        parent, order = {0: 0}, [0]
        for u in order:
            for v in range(n):
                if arcs[u, v] and v not in parent:
                    parent[v] = u
                    order.append(v)
        if n - 1 not in parent:
            return routes
        v = n - 1
        while v:
            arcs[parent[v], v] -= 1
            arcs[v, parent[v]] += 1
            v = parent[v]


_, *rows, a, d = open(0).read().split()
inner = len(rows) - 2
need = int(d) + 1
at_ends = (rows[0] + rows[-1]).count("Y") + (rows[0][-1] != "Y")
if int(d) >= inner:
    print("Demon")
elif max(need - edge_connectivity(rows), 2 * need - at_ends) <= int(a):
    print("Angel")
else:
    print("Unknown")
