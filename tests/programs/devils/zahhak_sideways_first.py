import sys


def zahhak(r, c, n):
    down = right = 1
    while True:
        yield r, c
        if not 1 <= c + right <= n:
            right = -right
        c += right
        yield r, c
        if not 1 <= r + down <= n:
            down = -down
        r += down


def solve(n, r, c, gr, gc, xr, xc, zr, zc):
    dr, dc = (r == 1) - (r == n), (c == 1) - (c == n)
    walk, seen = zahhak(zr, zc, n), []
    for t in range(1, n + 1):
        seen.append(next(walk))
        print("@angel", t, r, c, file=sys.stderr)
        print("@zahhak", t, *seen[-1], file=sys.stderr)
        if (r, c) in seen or (t == xr and (r + c - xr - xc) % 2 == 0):
            return r, c
        if t % 4 and max(abs(r - gr), abs(c - gc)) <= (t % 4 == 2):
            return r, c
        r, c = r + dr, c + dc
    return -1, -1


data = list(map(int, sys.stdin.read().split()))
for i in range(data[0]):
    print(*solve(*data[1 + 9 * i : 10 + 9 * i]))
