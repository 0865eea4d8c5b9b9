t = int(input())
while t > 0:
    t -= 1
    n = int(input())
    ax, ay = map(int, input().split())
    ox, oy = map(int, input().split())
    xx, xy = map(int, input().split())
    zx, zy = map(int, input().split())
    board = [[0] * (n + 1) for _ in range(n + 1)]
    dx = 0
    dy = 0
    if ax == 1:
        dx = 1
    elif ax == n:
        dx = -1
    elif ay == 1:
        dy = 1
    else:
        dy = -1
    vx = 1
    vy = 1
    dead = False
    sec = 1
    while sec <= n:
        board[zx][zy] = 1
        if board[ax][ay] == 1:
            dead = True
        if sec % 2 == 1 and ax == ox and ay == oy:
            dead = True
        if sec % 4 == 2 and abs(ax - ox) < 2 and abs(ay - oy) < 2:
            dead = True
        if sec == xx and (ax + ay) % 2 == (xx + xy) % 2:
            dead = True
        if dead:
            break
        # everybody moves
        ax += dx
        ay += dy
        if sec % 2 == 1:
            if zx + vx > n or zx + vx < 1:
                vx *= -1
            zx += vx
        else:
            if zy + vy > n or zy + vy < 1:
                vy *= -1
            zy += vy
        sec += 1
    if dead:
        print(ax, ay)
    else:
        print(-1, -1)
