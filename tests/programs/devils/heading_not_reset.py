heading = {"row": 1, "col": 1}


def advance(zahhak, axis, n):
    if not 1 <= zahhak[axis] + heading[axis] <= n:
        heading[axis] = -heading[axis]
    zahhak[axis] += heading[axis]


def piece():
    return dict(zip(("row", "col"), map(int, input().split())))


def solve(n):
    angel, ogre, xill, zahhak = piece(), piece(), piece(), piece()
    axis = "row" if angel["row"] in (1, n) else "col"
    poisoned = set()
    for t, place in enumerate(range(1, n + 1) if angel[axis] == 1 else range(n, 0, -1), 1):
        angel[axis] = place
        if t > 1:
            advance(zahhak, "col" if t % 2 else "row", n)
        poisoned.add(tuple(zahhak.values()))
        away = max(abs(angel[key] - ogre[key]) for key in angel)
        same_colour = sum(angel.values()) % 2 == sum(xill.values()) % 2
        if tuple(angel.values()) in poisoned or (t == xill["row"] and same_colour) or away < (0, 1, 2, 1)[t % 4]:
            return angel.values()
    return -1, -1


for _ in range(int(input())):
    print(*solve(int(input())))
