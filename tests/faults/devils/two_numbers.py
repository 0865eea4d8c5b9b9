t = int(input())
while t > 0:
    t -= 1
    n = int(input())
    ax, ay = [int(v) - 1 for v in input().split()]
    ox, oy = [int(v) - 1 for v in input().split()]
    xx, xy = [int(v) - 1 for v in input().split()]
    zx, zy = [int(v) - 1 for v in input().split()]
    dx = dy = 0
    if ax == 0:
        dx = 1
    elif ax == n - 1:
        dx = -1
    elif ay == 0:
        dy = 1
    else:
        dy = -1
    board = [[0] * n for i in range(n)]
    down = True
    right = True
    dead = False
    for i in range(n):
        board[zx][zy] = 1
        if board[ax][ay] == 1:
            dead = True
        if i % 2 == 0 and ax == ox and ay == oy:
            dead = True
        if i % 4 == 1 and abs(ax - ox) < 2 and abs(ay - oy) < 2:
            dead = True
        if i == xx and (ax + ay) % 2 == (xx + xy) % 2:
            dead = True
        if dead:
            break
        ax += dx
        ay += dy
        if i % 2 == 0:
            if zx == n - 1:
                down = False
            if zx == 0:
                down = True
            zx += 1 if down else -1
        else:
            if zy == n - 1:
                right = False
            if zy == 0:
                right = True
            zy += 1 if right else -1
    if dead:
        print(ax + 1, ay + 1)
    else:
        print(-1, -1)
