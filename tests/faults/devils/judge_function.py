def fold(start, moves, n):
    period = 2 * (n - 1)
    p = (start - 1 + moves) % period
    if p >= n:
        p = period - p
    return p + 1


def angelVsDevils(n, a, o, x, z):
    if a[0] == 1:
        lane = [[i, a[1]] for i in range(1, n + 1)]
    elif a[0] == n:
        lane = [[i, a[1]] for i in range(n, 0, -1)]
    elif a[1] == 1:
        lane = [[a[0], j] for j in range(1, n + 1)]
    else:
        lane = [[a[0], j] for j in range(n, 0, -1)]

    since = {}
    for t in range(1, n + 1):
        r = fold(z[0], t // 2, n)
        c = fold(z[1], (t - 1) // 2, n)
        if (r, c) not in since:
            since[r, c] = t

    for t, (r, c) in enumerate(lane, 1):
        by_ogre = False
        if t % 4 in (1, 3):
            by_ogre = [r, c] == [o[0], o[1]]
        elif t % 4 == 2:
            by_ogre = abs(r - o[0]) <= 1 and abs(c - o[1]) <= 1
        by_xill = t == x[0] and (r + c + x[0] + x[1]) % 2 == 0
        by_zahhak = since.get((r, c), n + 1) <= t
        if by_ogre or by_xill or by_zahhak:
            return [r, c]
    return [-1, -1]
