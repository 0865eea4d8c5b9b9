import sys

tokens = sys.stdin.read().split()[::-1]


def number():
    return int(tokens.pop())


for _ in range(number()):
    n, ay, ax, oy, ox, xy, xx, zy, zx = (number() for _ in range(9))
    vy, vx = (ay == 1) - (ay == n), (ax == 1) - (ax == n)
    sy = sx = 1
    venom = {(zy, zx)}
    time = 1
    while time <= n:
        xill = time == xx and (ay + ax) % 2 == (xy + xx) % 2
        print("@xill", time, int(xill), file=sys.stderr)
        far = max(abs(ay - oy), abs(ax - ox))
        if xill or (ay, ax) in venom or (time % 2 and far == 0) or (time % 4 == 2 and far <= 1):
            break
        if time % 2:
            sy = -1 if zy == n else 1 if zy == 1 else sy
            zy += sy
        else:
            sx = -1 if zx == n else 1 if zx == 1 else sx
            zx += sx
        venom.add((zy, zx))
        ay, ax, time = ay + vy, ax + vx, time + 1
    print(f"{ay} {ax}" if time <= n else "-1 -1")
