import sys


def trace(*words):
    print(*words, file=sys.stderr)


def solve(n, angel, ogre, xill, zahhak):
    r, c = angel
    dr, dc = (r == 1) - (r == n), (c == 1) - (c == n)
    z, heading, poisoned = list(zahhak), [1, 1], {zahhak}
    for t in range(1, n + 1):
        if t > 1:
            r, c, axis = r + dr, c + dc, t % 2
            if not 1 <= z[axis] + heading[axis] <= n:
                heading[axis] *= -1
            z[axis] += heading[axis]
            poisoned.add(tuple(z))
        strikes = {
            "ogre": max(abs(r - ogre[0]), abs(c - ogre[1])) <= (-1, 0, 1, 0)[t % 4],
            "xill": t == xill[0] and (r + c) % 2 == sum(xill) % 2,
            "poison": (r, c) in poisoned,
        }
        trace("@angel", t, r, c)
        trace("@zahhak", t, *z)
        for name, strike in strikes.items():
            trace("@" + name, t, int(strike))
        if any(strikes.values()):
            return r, c
    return -1, -1


for case in range(int(input())):
    trace("@case", case + 1)
    print(*solve(int(input()), *(tuple(map(int, input().split())) for _ in range(4))))
