import sys


def ogre_hits(t, cell, ogre):
    distance = abs(cell[0] - ogre[0]) + abs(cell[1] - ogre[1])
    if t % 4 == 0:
        return False
    return distance <= 1 if t % 4 == 2 else distance == 0


def line(start, moves, n):
    p = (start - 1 + moves) % (2 * (n - 1))
    return 1 + (p if p < n else 2 * (n - 1) - p)


def death(n, angel, ogre, xill, zahhak):
    trail = set()
    for t in range(1, n + 1):
        cell = tuple(t if v == 1 else n + 1 - t if v == n else v for v in angel)
        trail.add((line(zahhak[0], t // 2, n), line(zahhak[1], (t - 1) // 2, n)))
        hit = ogre_hits(t, cell, ogre)
        print("@ogre", t, int(hit), file=sys.stderr)
        if hit or cell in trail or (t == xill[0] and (sum(cell) + sum(xill)) % 2 == 0):
            return cell
    return -1, -1


for _ in range(int(input())):
    size = int(input())
    print(*death(size, *[list(map(int, input().split())) for _ in range(4)]))
