import re
import sys

s = sys.stdin.read()
g = re.findall("[YN]+", s)
a, d = map(int, re.findall("[0-9]+", s)[-2:])
n = len(g)
t = n - 1
adj = [{j for j in range(n) if g[i][j] == "Y"} for i in range(n)]
used = set()
seen = set()


def go(u):
    if u == t:
        return 1
    seen.add(u)
    for v in sorted(adj[u]):
        if v not in seen and (u, v) not in used and go(v):
            if (v, u) in used:
                used.remove((v, u))
            else:
                used.add((u, v))
            return 1
    return 0


f = 0
while go(0):
    f += 1
    seen.clear()
k = d + 1
m = 0 if t in adj[0] else 1
x = k - f
y = 2 * k - len(adj[0]) - len(adj[t]) - m
if k > t:
    print("Demon")
else:
    print("Angel" if max(x, y) <= a else "Unknown")
