import sys


class Network:
    def __init__(self, rows):
        self.size = len(rows)
        self.cost = [[int(mark == "N") for mark in row] for row in rows]
        self.flow = [[0] * self.size for _ in rows]

    def arcs(self, u):
        for v in range(self.size):
            if v != u and self.flow[u][v] != 1:
                yield v, -self.cost[u][v] if self.flow[u][v] else self.cost[u][v]

    def augment(self):
        best, queue = {0: (0, 0)}, [0]
        for u in queue:
            for v, cost in self.arcs(u):
                if v not in best or best[u][0] + cost < best[v][0]:
                    best[v] = best[u][0] + cost, u
                    queue.append(v)
        v = self.size - 1
        while v:
            u = best[v][1]
            self.flow[u][v] += 1
            self.flow[v][u] -= 1
            v = u
        return best[self.size - 1][0]


network = Network([input() for _ in range(int(input()))])
angel, demon = int(input()), int(input())
if demon >= network.size - 1:
    print("Demon")
else:
    for k in range(demon + 1):
        total = network.augment()
        print("@cost", k + 1, total, file=sys.stderr)
    print("Angel" if total <= angel else "Unknown")
