x, y = map(int, input().split())
s = input()
n, m = map(int, input().split())
a = [list(input()) for i in range(n)]
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
last = [[-1] * m for i in range(n)]
last[x][y] = 0
d = 0
k = 1
ans = 0
for i in range(1, len(s) + 1):
    if s[i - 1] == "R":
        d = (d + 1) % 4
    if s[i - 1] == "L":
        d = (d + 3) % 4
    x = (x + dx[d]) % n
    y = (y + dy[d]) % m
    if last[x][y] > i - k:
        ans = i - 1 - last[x][y]
        break
    if last[x][y] != i - k and a[x][y] == "*":
        k += 1
        a[x][y] = "."
    last[x][y] = i
print(ans)
