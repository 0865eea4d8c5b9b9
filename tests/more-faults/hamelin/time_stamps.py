import sys

words = sys.stdin.read().split()
x = int(words[0])
y = int(words[1])
moves = words[2]
n = int(words[3])
m = int(words[4])
grid = [list(w) for w in words[5:]]

last = [[-1] * m for _ in range(n)]
last[x][y] = 0
dx, dy = 0, 1
kids = 0
ans = 0
for i in range(1, len(moves) + 1):
    ch = moves[i - 1]
    if ch == "L":
        dx, dy = -dy, dx
    if ch == "R":
        dx, dy = dy, -dx
    x = (x + dx) % n
    y = (y + dy) % m
    tail_time = i - 1 - kids
    if last[x][y] > tail_time:
        ans = i - 1 - last[x][y]
        break
    if last[x][y] != tail_time and grid[x][y] == "*":
        kids += 1
        grid[x][y] = "."
    last[x][y] = i
print(ans)
