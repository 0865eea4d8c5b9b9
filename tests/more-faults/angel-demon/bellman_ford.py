INF = 10**9


def add_arc(arcs, u, v, cost):
    arcs.append([u, v, 1, cost])
    arcs.append([v, u, 0, -cost])


def cheapest_route(arcs, n):
    dist = [INF] * n
    via = [None] * n
    dist[0] = 0
    changed = True
    while changed:
        changed = False
        for index, (u, v, cap, cost) in enumerate(arcs):
            if cap > 0 and dist[u] < INF and dist[u] + cost < dist[v]:
                dist[v] = dist[u] + cost
                via[v] = index
                changed = True
    if dist[n - 1] == INF:
        return None
    node = n - 1
    while node != 0:
        index = via[node]
        arcs[index][2] -= 1
        arcs[index ^ 1][2] += 1
        node = arcs[index][0]
    return dist[n - 1]


def main():
    n = int(input())
    arcs = []
    for i in range(n):
        row = input()
        for j in range(n):
            if i != j:
                add_arc(arcs, i, j, 0 if row[j] == "Y" else 1)
    angel = int(input())
    demon = int(input())
    spent = 0
    for _ in range(demon + 1):
        price = cheapest_route(arcs, n)
        if price is None:
            print("Demon")
            return
        spent += price
    print("Angel" if spent <= angel else "Unknown")


main()
