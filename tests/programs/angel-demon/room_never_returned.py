from collections import deque

n = int(input())
g = [input() for _ in range(n)]
A = int(input())
D = int(input())
room = [[c == "Y" for c in row] for row in g]


def augment():
    parent, queue = {0: 0}, deque([0])
    while queue:
        u = queue.popleft()
        for v in range(n):
            if room[u][v] and v not in parent:
                parent[v] = u
                queue.append(v)
    v = n - 1
    while v in parent and v:
        room[parent[v]][v] = False
        v = parent[v]
    return n - 1 in parent


flow = 0
while augment():
    flow += 1
ends = 2 * (D + 1) - g[0].count("Y") - g[-1].count("Y") - (g[0][-1] == "N")
print("Demon" if D >= n - 1 else "Angel" if max(D + 1 - flow, ends) <= A else "Unknown")
