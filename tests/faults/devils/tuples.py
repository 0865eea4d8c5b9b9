def heading(n, cell):
    if cell[0] == 1:
        return (1, 0)
    if cell[0] == n:
        return (-1, 0)
    if cell[1] == 1:
        return (0, 1)
    return (0, -1)


def add(a, b):
    return (a[0] + b[0], a[1] + b[1])


def inside(n, cell):
    return 1 <= cell[0] <= n and 1 <= cell[1] <= n


def solve(n, angel, ogre, xill, zahhak):
    step = heading(n, angel)
    moves = [(1, 0), (0, 1)]
    poisoned = {zahhak}
    for t in range(1, n + 1):
        if t > 1:
            angel = add(angel, step)
            k = t % 2
            if not inside(n, add(zahhak, moves[k])):
                moves[k] = (-moves[k][0], -moves[k][1])
            zahhak = add(zahhak, moves[k])
            poisoned.add(zahhak)
        gap = max(abs(angel[0] - ogre[0]), abs(angel[1] - ogre[1]))
        if t % 2 == 1 and gap == 0:
            return angel
        if t % 4 == 2 and gap <= 1:
            return angel
        if t == xill[0] and sum(angel) % 2 == sum(xill) % 2:
            return angel
        if angel in poisoned:
            return angel
    return (-1, -1)


for _ in range(int(input())):
    n = int(input())
    pieces = [tuple(map(int, input().split())) for _ in range(4)]
    print(*solve(n, *pieces))
