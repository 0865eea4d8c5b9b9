import sys

read = sys.stdin.readline
for k in range(int(read())):
    n = int(read())
    a, o, x, z = ([int(v) for v in read().split()] for _ in range(4))
    step = [(v == 1) - (v == n) for v in a]
    when, d = {}, [1, 1]
    for t in range(1, n + 1):
        when.setdefault(tuple(z), t)
        i = (t + 1) % 2
        if z[i] + d[i] > n or z[i] + d[i] < 1:
            d[i] = -d[i]
        z[i] += d[i]
    result = (-1, -1)
    print("@case", k + 1, file=sys.stderr)
    for t in range(1, n + 1):
        cell = (a[0] + step[0] * (t - 1), a[1] + step[1] * (t - 1))
        poison = cell in when and when[cell] < t
        xill = t == x[0] and sum(cell) % 2 == sum(x) % 2
        ogre = t % 4 != 0 and max(abs(cell[0] - o[0]), abs(cell[1] - o[1])) <= 1 - t % 2
        print("@poison", t, str(poison).lower(), file=sys.stderr)
        print("@xill", t, str(xill).lower(), file=sys.stderr)
        if poison or xill or ogre:
            result = cell
            break
    print(*result)
