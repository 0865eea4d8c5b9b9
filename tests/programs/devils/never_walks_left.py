import sys


def direction(r, c, n):
    if r == 1:
        return 1, 0
    if r == n:
        return -1, 0
    if c == 1:
        return 0, 1
    return 0, 1


def simulate(n, r, c, gr, gc, xr, xc, zr, zc):
    dr, dc = direction(r, c, n)
    moves = [[1, 0], [0, 1]]
    trail = {(zr, zc)}
    for t in range(1, n + 1):
        print("@angel", t, r, c, file=sys.stderr)
        if (r, c) in trail or (t == xr and (r ^ c ^ xr ^ xc) & 1 == 0):
            return f"{r} {c}"
        if (t & 1 and (r, c) == (gr, gc)) or (t & 3 == 2 and (r - gr) ** 2 + (c - gc) ** 2 <= 2):
            return f"{r} {c}"
        move = moves[1 - t % 2]
        if not (1 <= zr + move[0] <= n and 1 <= zc + move[1] <= n):
            move[:] = -move[0], -move[1]
        zr, zc, r, c = zr + move[0], zc + move[1], r + dr, c + dc
        trail.add((zr, zc))
    return "-1 -1"


values = [int(word) for word in sys.stdin.read().split()]
print("\n".join(simulate(*values[i : i + 9]) for i in range(1, len(values), 9)))
