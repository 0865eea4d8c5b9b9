class AngelDemonGame:
    def augment(self, u):
        self.visited[u] = True
        if u == len(self.cap) - 1:
            return 1
        for v, room in enumerate(self.cap[u]):
            if room and not self.visited[v] and self.augment(v):
                self.cap[u][v] -= 1
                self.cap[v][u] += 1
                return 1
        return 0

    def winner(self, g, D, A):
        n = len(g)
        if D >= n - 1:
            return "Demon"
        self.cap = [["NY".index(ch) for ch in row] for row in g]
        need = [D + 1, 2 * D + 1 + self.cap[0][-1] - sum(self.cap[0] + self.cap[-1])]
        for _ in range(n):
            self.visited = [False] * n
            need[0] -= self.augment(0)
        return "Angel" if max(need) <= A else "Unknown"
