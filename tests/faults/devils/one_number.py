import sys

data = list(map(int, sys.stdin.buffer.read().split()))
pos = 1
W = 512
seen = set()
z = vert = hor = 0


def cell():
    global pos
    pos += 2
    return data[pos - 2] * W + data[pos - 1]


def off(p):
    r, c = divmod(p, W)
    return r < 1 or r > n or c < 1 or c > n


def advance(t):
    global z, vert, hor
    if t & 1:
        if off(z + vert):
            vert = -vert
        z += vert
    else:
        if off(z + hor):
            hor = -hor
        z += hor


out = []
for _ in range(data[0]):
    n = data[pos]
    pos += 1
    a = cell()
    o = cell()
    x = cell()
    z = cell()
    vert, hor = W, 1
    seen.clear()
    for d in (W, -W, 1, -1):
        if off(a - d):
            break
    ans = (-1, -1)
    t = 1
    while not off(a):
        seen.add(z)
        hit = a in seen
        if t & 1:
            hit |= a == o
        elif t & 2:
            hit |= abs(a - o) in (0, 1, W - 1, W, W + 1)
        if t == x // W:
            hit |= (a // W + a) % 2 == (x // W + x) % 2
        if hit:
            ans = divmod(a, W)
            break
        advance(t)
        a += d
        t += 1
    out.append(ans)
for r, c in out:
    print(r, c)
