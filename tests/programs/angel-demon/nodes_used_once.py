import sys

n = int(input())
g = [input() for _ in range(n)]
A, D = int(input()), int(input())
ends = g[0].count("Y") + g[n - 1].count("Y") + (g[0][n - 1] == "N")
visited = [False] * n


def dfs(u):
    visited[u] = True
    if g[u][n - 1] == "Y":
        return True
    return any(dfs(v) for v in range(1, n - 1) if g[u][v] == "Y" and not visited[v])


paths = int(g[0][n - 1] == "Y")
for first in range(1, n - 1):
    if g[0][first] == "Y" and not visited[first]:
        paths += dfs(first)
prices = [max(0, k - paths, 2 * k - ends) for k in range(n)]
for k in range(1, min(D + 2, n)):
    print("@cost", k, prices[k], file=sys.stderr)
print("Demon" if D >= n - 1 else "Angel" if prices[D + 1] <= A else "Unknown")
