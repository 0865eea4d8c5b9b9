import sys


def main():
    data = list(map(int, sys.stdin.buffer.read().split()))
    p = 1
    for _ in range(data[0]):
        n = data[p]
        a, o, x, z = [(data[p + i] - 1) * n + data[p + i + 1] - 1 for i in (1, 3, 5, 7)]
        p += 9
        if a < n:
            da = n
        elif a >= n * (n - 1):
            da = -n
        elif a % n == 0:
            da = 1
        else:
            da = -1
        bad = bytearray(n * n)
        bad[z] = 1
        zv, zh = n, 1
        res = -1
        for k in range(n):
            r, c = divmod(a, n)
            near = abs(r - o // n) <= 1 and abs(c - o % n) <= 1
            og = (k % 2 == 0 and a == o) or (k % 4 == 1 and near)
            xi = k == x // n and (r + c) & 1 == (x // n + x % n) & 1
            if og or xi or bad[a]:
                res = a
                break
            a += da
            if k & 1:
                if not 0 <= z % n + zh < n:
                    zh = -zh
                z += zh
            else:
                if not 0 <= z + zv < n * n:
                    zv = -zv
                z += zv
            bad[z] = 1
        if res < 0:
            print("-1 -1")
        else:
            print(res // n + 1, res % n + 1)


main()
