class Dinic:
    def __init__(self, size):
        self.size = size
        self.graph = [[] for _ in range(size)]

    def connect(self, u, v):
        self.graph[u].append([v, 1, len(self.graph[v])])
        self.graph[v].append([u, 1, len(self.graph[u]) - 1])

    def build_levels(self, s, t):
        self.level = [-1] * self.size
        self.level[s] = 0
        order = [s]
        for u in order:
            for v, room, _ in self.graph[u]:
                if room and self.level[v] < 0:
                    self.level[v] = self.level[u] + 1
                    order.append(v)
        return self.level[t] >= 0

    def push(self, u, t):
        if u == t:
            return 1
        while self.next_edge[u] < len(self.graph[u]):
            edge = self.graph[u][self.next_edge[u]]
            v, room, back = edge
            if room and self.level[v] == self.level[u] + 1 and self.push(v, t):
                edge[1] -= 1
                self.graph[v][back][1] += 1
                return 1
            self.next_edge[u] += 1
        return 0

    def flow(self, s, t):
        result = 0
        while self.build_levels(s, t):
            self.next_edge = [0] * self.size
            while self.push(s, t):
                result += 1
        return result


class AngelDemonGame:
    def winner(self, g, angel, demon):
        n = len(g)
        if demon >= n - 1:
            return "Demon"
        net = Dinic(n)
        degree = [0] * n
        for i in range(n):
            for j in range(i + 1, n):
                if g[i][j] == "Y":
                    net.connect(i, j)
                    degree[i] += 1
                    degree[j] += 1
        wanted = demon + 1
        across = wanted - net.flow(0, n - 1)
        at_ends = 2 * wanted - degree[0] - degree[-1] - (g[0][-1] == "N")
        return "Angel" if max(across, at_ends) <= angel else "Unknown"


count = int(input())
matrix = [input() for _ in range(count)]
print(AngelDemonGame().winner(matrix, int(input()), int(input())))
