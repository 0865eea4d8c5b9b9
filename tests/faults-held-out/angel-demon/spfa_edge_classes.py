import re
import sys
from collections import deque


class Edge:
    def __init__(self, to, cap, cost):
        self.to = to
        self.cap = cap
        self.cost = cost
        self.twin = None


class Network:
    def __init__(self, size):
        self.size = size
        self.adj = [[] for _ in range(size)]

    def add_edge(self, u, v, cap, cost):
        forward = Edge(v, cap, cost)
        backward = Edge(u, 0, -cost)
        forward.twin = backward
        backward.twin = forward
        self.adj[u].append(forward)
        self.adj[v].append(backward)

    def min_cost_flow(self, source, sink, limit):
        sent = paid = 0
        while sent < limit:
            dist = [float("inf")] * self.size
            via = [None] * self.size
            queued = [False] * self.size
            dist[source] = 0
            queue = deque([source])
            while queue:
                u = queue.popleft()
                queued[u] = False
                for e in self.adj[u]:
                    if e.cap > 0 and dist[u] + e.cost < dist[e.to]:
                        dist[e.to] = dist[u] + e.cost
                        via[e.to] = e
                        if not queued[e.to]:
                            queued[e.to] = True
                            queue.append(e.to)
            if via[sink] is None:
                break
            node = sink
            while node != source:
                edge = via[node]
                edge.cap -= 1
                edge.twin.cap += 1
                node = edge.twin.to
            sent += 1
            paid += dist[sink]
        return sent, paid


def winner(rows, angel, demon):
    n = len(rows)
    net = Network(n)
    for i in range(n):
        for j in range(n):
            if i != j:
                net.add_edge(i, j, 1, 0 if rows[i][j] == "Y" else 1)
    routes, price = net.min_cost_flow(0, n - 1, demon + 1)
    if routes <= demon:
        return "Demon"
    if price <= angel:
        return "Angel"
    return "Unknown"


data = sys.stdin.read()
numbers = [int(x) for x in re.findall(r"\d+", data)]
print(winner(re.findall(r"[YN]+", data), numbers[-2], numbers[-1]))
