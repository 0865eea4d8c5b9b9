import sys

tokens = iter(sys.stdin.read().split())


def nxt():
    return int(next(tokens))


def zahhak_times(n, r, c):
    """The first second in which each cell is poisoned."""
    first = {(r, c): 1}
    dr = dc = 1
    vertical = True
    for second in range(2, n + 1):
        if vertical:
            if r == n:
                dr = -1
            r += dr
        else:
            if c == n:
                dc = -1
            c += dc
        vertical = not vertical
        first.setdefault((r, c), second)
    return first


def angel_path(n, r, c):
    if r in (1, n):
        path = [(i, c) for i in range(1, n + 1)]
    else:
        path = [(r, j) for j in range(1, n + 1)]
    if path[0] != (r, c):
        path.reverse()
    return path


out = []
for _ in range(nxt()):
    n = nxt()
    path = angel_path(n, nxt(), nxt())
    ogre_r, ogre_c = nxt(), nxt()
    xill_r, xill_c = nxt(), nxt()
    first = zahhak_times(n, nxt(), nxt())
    around = {(ogre_r + i, ogre_c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)}
    fire = [set(), {(ogre_r, ogre_c)}, around, {(ogre_r, ogre_c)}]
    for second, cell in enumerate(path, 1):
        burnt = cell in fire[second % 4]
        struck = second == xill_r and (cell[0] + cell[1] - xill_r - xill_c) % 2 == 0
        poisoned = first.get(cell, n + 1) <= second
        if burnt or struck or poisoned:
            out.append(f"{cell[0]} {cell[1]}")
            break
    else:
        out.append("-1 -1")
print("\n".join(out))
