class Dinic:
    def __init__(self, size):
        self.size = size
        self.adj = [[] for _ in range(size)]
        self.to = []
        self.cap = []

    def add_arc(self, u, v, cap):
        self.adj[u].append(len(self.to))
        self.to.append(v)
        self.cap.append(cap)

    def add_edge(self, u, v):
        self.add_arc(u, v, 1)
        self.add_arc(v, u, 1)

    def layers(self, s, t):
        self.level = [-1] * self.size
        self.level[s] = 0
        order = [s]
        for u in order:
            for e in self.adj[u]:
                if self.cap[e] and self.level[self.to[e]] < 0:
                    self.level[self.to[e]] = self.level[u] + 1
                    order.append(self.to[e])
        return self.level[t] >= 0

    def push(self, u, t):
        if u == t:
            return 1
        while self.ptr[u] < len(self.adj[u]):
            e = self.adj[u][self.ptr[u]]
            v = self.to[e]
            if self.cap[e] and self.level[v] == self.level[u] + 1 and self.push(v, t):
                self.cap[e] -= 1
                self.cap[e ^ 1] += 1
                return 1
            self.ptr[u] += 1
        return 0

    def max_flow(self, s, t):
        total = 0
        while self.layers(s, t):
            self.ptr = [0] * self.size
            while self.push(s, t):
                total += 1
        return total


def main():
    n = int(input())
    matrix = [input() for _ in range(n)]
    A = int(input())
    D = int(input())
    if D > n - 2:
        print("Demon")
        return
    net = Dinic(n)
    degree = [0] * n
    for i in range(n):
        for j in range(i + 1, n):
            if matrix[i][j] == "Y":
                net.add_edge(i, j)
                degree[i] += 1
                degree[j] += 1
    cut = net.max_flow(0, n - 1)
    by_cut = D + 1 - cut
    by_ends = 2 * (D + 1) - degree[0] - degree[-1] - (matrix[0][-1] != "Y")
    print("Angel" if max(by_cut, by_ends) <= A else "Unknown")


main()
