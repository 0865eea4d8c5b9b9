from collections import deque

INF = 10**9


class AngelDemonGame:
    def winner(self, g, A, D):
        n = len(g)
        if D >= n - 1:
            return "Demon"
        graph = [[] for _ in range(n)]

        def link(u, v, cost):
            graph[u].append([v, 1, cost, len(graph[v])])
            graph[v].append([u, 0, -cost, len(graph[u]) - 1])

        for u in range(n):
            for v in range(n):
                if u != v:
                    link(u, v, 0 if g[u][v] == "Y" else 1)

        spent = 0
        for _ in range(D + 1):
            dist = [INF] * n
            came = [None] * n
            queued = [False] * n
            dist[0] = 0
            todo = deque([0])
            while todo:
                u = todo.popleft()
                queued[u] = False
                for arc in graph[u]:
                    v, room, cost, _back = arc
                    if room > 0 and dist[u] + cost < dist[v]:
                        dist[v] = dist[u] + cost
                        came[v] = (u, arc)
                        if not queued[v]:
                            queued[v] = True
                            todo.append(v)
            spent += dist[n - 1]
            v = n - 1
            while v:
                u, arc = came[v]
                arc[1] -= 1
                graph[v][arc[3]][1] += 1
                v = u
        return "Angel" if spent <= A else "Unknown"
