def heading(start, n):
    if start[0] == 1:
        return (1, 0)
    if start[0] == n:
        return (-1, 0)
    if start[1] == 1:
        return (0, 1)
    return (0, -1)


def add(p, q):
    return (p[0] + q[0], p[1] + q[1])


def inside(p, n):
    return 1 <= p[0] <= n and 1 <= p[1] <= n


def solve(n, angel, ogre, xill, zahhak):
    step = heading(angel, n)
    breath = {add(ogre, (i, j)) for i in (-1, 0, 1) for j in (-1, 0, 1)}
    phases = [set(), {ogre}, breath, {ogre}]
    moves = [(1, 0), (0, 1)]
    trail = {zahhak}
    for second in range(1, n + 1):
        if angel in phases[second % 4] or angel in trail:
            return angel
        if second == xill[0] and sum(angel) % 2 == sum(xill) % 2:
            return angel
        axis = (second - 1) % 2
        if not inside(add(zahhak, moves[axis]), n):
            moves[axis] = (-moves[axis][0], -moves[axis][1])
        zahhak = add(zahhak, moves[axis])
        trail.add(zahhak)
        angel = add(angel, step)
    return (-1, -1)


def main():
    numbers = iter(map(int, open(0).read().split()))
    for _ in range(next(numbers)):
        n = next(numbers)
        cells = [(next(numbers), next(numbers)) for _ in range(4)]
        print(*solve(n, *cells))


main()
