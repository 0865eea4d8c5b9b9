import sys

data = [int(word) for word in sys.stdin.read().split()]
tests = data[0]
pos = 1
for _ in range(tests):
    n, ar, ac, gr, gc, xr, xc, zr, zc = data[pos : pos + 9]
    pos += 9
    dr = 0
    dc = 0
    if ar == 1:
        dr = 1
    elif ar == n:
        dr = -1
    elif ac == 1:
        dc = 1
    else:
        dc = -1
    poison = [[False] * (n + 2) for _ in range(n + 2)]
    down = 1
    right = 1
    dead = False
    t = 1
    while t <= n:
        if t > 1:
            ar += dr
            ac += dc
            if t % 2 == 0:
                if zr + down < 1 or zr + down > n:
                    down = -down
                zr += down
            else:
                if zc + right < 1 or zc + right > n:
                    right = -right
                zc += right
        poison[zr][zc] = True
        if poison[ar][ac]:
            dead = True
        if t % 2 == 1 and ar == gr and ac == gc:
            dead = True
        if t % 4 == 2 and abs(ar - gr) <= 1 and abs(ac - gc) <= 1:
            dead = True
        if t == xr and (ar + ac) % 2 == (xr + xc) % 2:
            dead = True
        if dead:
            break
        t += 1
    if dead:
        print(ar, ac)
    else:
        print(-1, -1)
