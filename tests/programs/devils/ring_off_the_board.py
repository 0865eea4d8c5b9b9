def solve(n, angel, ogre, xill, zahhak):
    fire = [[0] * (n + 1) for _ in range(n + 1)]
    for i in (-1, 0, 1):
        for j in (-1, 0, 1):
            fire[ogre[0] + i][ogre[1] + j] = 1
    fire[ogre[0]][ogre[1]] = 2
    step = [(v == 1) - (v == n) for v in angel]
    heading, poisoned = [1, 1], set()
    r, c = angel
    for t in range(1, n + 1):
        poisoned.add(tuple(zahhak))
        if fire[r][c] >= [3, 2, 1, 2][t % 4] or (r, c) in poisoned:
            return r, c
        if t == xill[0] and (r + c - sum(xill)) % 2 == 0:
            return r, c
        r, c, axis = r + step[0], c + step[1], (t - 1) % 2
        if zahhak[axis] == (n if heading[axis] > 0 else 1):
            heading[axis] *= -1
        zahhak[axis] += heading[axis]
    return -1, -1


for _ in range(int(input())):
    print(*solve(int(input()), *[[int(v) for v in input().split()] for _ in range(4)]))
