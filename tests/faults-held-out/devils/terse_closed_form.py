import sys


def fold(x, n):
    x = (x - 1) % (2 * n - 2)
    return x + 1 if x < n else 2 * n - 1 - x


def go(n, a, b, c, d, e, f, g, h):
    u = {1: 1, n: -1}.get(a, 0)
    v = {1: 1, n: -1}.get(b, 0)
    p = [(a + u * i, b + v * i) for i in range(n)]
    w = {q: i for i, q in enumerate(p)}
    k = []
    for i, (x, y) in enumerate(p):
        m = max(abs(x - c), abs(y - d))
        if m < [1, 2, 1, 0][i % 4]:
            k.append(i)
    if (sum(p[e - 1]) - e - f) % 2 == 0:
        k.append(e - 1)
    for i in range(n):
        z = fold(g + (i + 1) // 2, n), fold(h + i // 2, n)
        if w.get(z, -1) >= i:
            k.append(w[z])
    return p[min(k)] if k else (-1, -1)


s = list(map(int, sys.stdin.read().split()))
out = []
for j in range(s[0]):
    r, t = go(*s[9 * j + 1 : 9 * j + 10])
    out.append(f"{r} {t}")
print("\n".join(out))
