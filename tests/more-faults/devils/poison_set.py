def heading(start, n):
    if start[0] == 1:
        return (1, 0)
    if start[0] == n:
        return (-1, 0)
    if start[1] == 1:
        return (0, 1)
    return (0, -1)


def ogre_hits(ogre, pos, t):
    phase = t % 4
    if phase == 0:
        return False
    if phase == 2:
        return max(abs(ogre[0] - pos[0]), abs(ogre[1] - pos[1])) <= 1
    return pos == ogre


def play(n, pos, ogre, xill, zah):
    step = heading(pos, n)
    down, right = 1, 1
    poisoned = {zah}
    for t in range(1, n + 1):
        if t > 1:
            pos = (pos[0] + step[0], pos[1] + step[1])
            if t % 2 == 0:
                if not 1 <= zah[0] + down <= n:
                    down = -down
                zah = (zah[0] + down, zah[1])
            else:
                if not 1 <= zah[1] + right <= n:
                    right = -right
                zah = (zah[0], zah[1] + right)
            poisoned.add(zah)
        if ogre_hits(ogre, pos, t) or pos in poisoned:
            return pos
        if t == xill[0] and sum(pos) % 2 == sum(xill) % 2:
            return pos
    return (-1, -1)


for _ in range(int(input())):
    size = int(input())
    cells = [tuple(map(int, input().split())) for _ in range(4)]
    print(*play(size, *cells))
