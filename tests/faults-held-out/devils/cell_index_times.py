import sys

NEVER = 10**9


def poison_times(start, n):
    first = [NEVER] * (n * n)
    first[start] = 1
    cur = start
    vertical, horizontal = n, 1
    for t in range(2, n + 1):
        if t % 2 == 0:
            if not 0 <= cur + vertical < n * n:
                vertical = -vertical
            cur += vertical
        else:
            if (cur + horizontal) // n != cur // n:
                horizontal = -horizontal
            cur += horizontal
        first[cur] = min(first[cur], t)
    return first


def near(a, b, n):
    return abs(a // n - b // n) < 2 and abs(a % n - b % n) < 2


def shade(cell, n):
    return (cell // n + cell % n) & 1


def stride(cell, n):
    if cell < n:
        return n
    if cell >= n * (n - 1):
        return -n
    return 1 if cell % n == 0 else -1


def run(n, angel, ogre, xill, zahhak):
    first = poison_times(zahhak, n)
    delta = stride(angel, n)
    xill_time = xill // n + 1
    for t in range(1, n + 1):
        here = angel + (t - 1) * delta
        by_ogre = (t & 1 and here == ogre) or (t & 3 == 2 and near(here, ogre, n))
        by_xill = t == xill_time and shade(here, n) == shade(xill, n)
        if by_ogre or by_xill or first[here] <= t:
            return f"{here // n + 1} {here % n + 1}"
    return "-1 -1"


def main():
    values = list(map(int, sys.stdin.read().split()))
    for case in range(values[0]):
        n, *rest = values[1 + 9 * case : 10 + 9 * case]
        ids = [(rest[i] - 1) * n + rest[i + 1] - 1 for i in range(0, 8, 2)]
        print(run(n, *ids))


if __name__ == "__main__":
    main()
