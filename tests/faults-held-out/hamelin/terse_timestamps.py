import sys

data = sys.stdin.read().split()
x, y = int(data[0]), int(data[1])
s = data[2]
n, m = int(data[3]), int(data[4])
g = [[ch == "*" for ch in w] for w in data[5:]]

last = [[-(10**9)] * m for _ in range(n)]
last[x][y] = 0
dx, dy = 0, 1
k = 0
ans = 0
for t, ch in enumerate(s, 1):
    if ch == "L":
        dx, dy = -dy, dx
    if ch == "R":
        dx, dy = dy, -dx
    x = (x + dx) % n
    y = (y + dy) % m
    age = t - 1 - last[x][y]
    if age < k:
        ans = age
        break
    if age > k and g[x][y]:
        g[x][y] = False
        k += 1
    last[x][y] = t

print(ans)
