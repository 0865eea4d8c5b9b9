def colour(cell):
    return (cell[0] + cell[1]) % 2


def trail(n, r, c):
    cells, dr, dc = [(r, c)], 1, 1
    while len(cells) < n:
        dr = dr if 0 < r + dr <= n else -dr
        r += dr
        cells.append((r, c))
        dc = dc if 0 < c + dc <= n else -dc
        c += dc
        cells.append((r, c))
    return cells


for _ in range(int(input())):
    n = int(input())
    angel, ogre, xill, zahhak = (tuple(map(int, input().split())) for _ in range(4))
    lane = [tuple({1: 1 + i, n: n - i}.get(v, v) for v in angel) for i in range(n)]
    poison = trail(n, *zahhak)
    deaths = [t for t in range(1, n + 1) if lane[t - 1] in poison[:t]]
    deaths += [t for t in range(1, n + 1, 2) if lane[t - 1] == ogre]
    deaths += [t for t in range(2, n + 1, 4) if all(abs(a - b) <= 1 for a, b in zip(lane[t - 1], ogre))]
    if colour(angel) == colour(xill):
        deaths.append(xill[0])
    print(*(lane[min(deaths) - 1] if deaths else (-1, -1)))
