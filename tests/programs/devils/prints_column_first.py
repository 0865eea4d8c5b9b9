def solve():
    n = int(input())
    y, x = map(int, input().split())
    ogre_y, ogre_x = map(int, input().split())
    xill_y, xill_x = map(int, input().split())
    zy, zx = map(int, input().split())
    dy, dx = (y == 1) - (y == n), (x == 1) - (x == n)
    zdy = zdx = 1
    poisoned = set()
    for t in range(1, n + 1):
        poisoned.add((zx, zy))
        radius = 1 if t % 4 == 2 else 0
        dead = t % 4 != 0 and abs(x - ogre_x) <= radius and abs(y - ogre_y) <= radius
        dead |= t == xill_y and (x + y) % 2 == (xill_x + xill_y) % 2
        if dead or (x, y) in poisoned:
            return x, y
        x, y = x + dx, y + dy
        if t % 2:
            zdy *= 1 if 1 <= zy + zdy <= n else -1
            zy += zdy
        else:
            zdx *= 1 if 1 <= zx + zdx <= n else -1
            zx += zdx
    return -1, -1


for _ in range(int(input())):
    print(*solve())
