class AngelDemonGame:
    def winner(self, g, A, D):
        n = len(g)
        if D + 1 >= n:
            return "Demon"
        used = set()
        spent = 0
        for _ in range(D + 1):
            dist, prev, todo = {0: 0}, {}, [0]
            for u in todo:
                for v in range(n):
                    if u == v or (u, v) in used:
                        continue
                    w = (g[u][v] == "N") * (-1 if (v, u) in used else 1)
                    if dist[u] + w < dist.get(v, 99):
                        dist[v], prev[v] = dist[u] + w, u
                        todo.append(v)
            v = n - 1
            spent += dist[v]
            while v != 0:
                used ^= {(v, prev[v]) if (v, prev[v]) in used else (prev[v], v)}
                v = prev[v]
        return "Angel" if spent < A else "Unknown"
