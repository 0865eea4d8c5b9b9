r, c = map(int, input().split())
path = input()
n, m = map(int, input().split())
a = [list(input()) for _ in range(n)]
q = [[r, c]]
d = ans = 0
for ch in path:
    if ch == "L":
        d = (d + 1) % 4
    if ch == "R":
        d = (d - 1) % 4
    r = (r + [0, -1, 0, 1][d]) % n
    c = (c + [1, 0, -1, 0][d]) % m
    if [r, c] in q[1:]:
        print("hit", [r, c], "in", q)
        ans = len(q) - 1 - q.index([r, c])
        break
    if a[r][c] == "*" and [r, c] != q[0]:
        a[r][c] = "-"
    else:
        q.pop(0)
    q.append([r, c])
print(ans)
