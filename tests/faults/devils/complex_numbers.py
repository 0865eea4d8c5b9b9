AROUND = [a + b * 1j for a in (-1, 0, 1) for b in (-1, 0, 1)]


def read():
    r, c = map(int, input().split())
    return complex(r, c)


def black(p):
    return (p.real + p.imag) % 2 == 1


def wander(p, n):
    v, w = 1, 1j
    while True:
        yield p
        q = p + v
        if min(q.real, q.imag) < 1 or max(q.real, q.imag) > n:
            v = -v
        p += v
        v, w = w, v


def case():
    n = int(input())
    a, o, x, z = read(), read(), read(), read()
    if a.real in (1, n):
        d = 1 if a.real == 1 else -1
    else:
        d = 1j if a.imag == 1 else -1j
    walker = wander(z, n)
    venom = set()
    for t in range(1, n + 1):
        venom.add(next(walker))
        fire = []
        if t % 4 == 2:
            fire = [o + e for e in AROUND]
        elif t % 4 != 0:
            fire = [o]
        if a in fire or a in venom:
            return a
        if t == x.real and black(a) == black(x):
            return a
        a += d
    return -1 - 1j


for _ in range(int(input())):
    end = case()
    print(int(end.real), int(end.imag))
