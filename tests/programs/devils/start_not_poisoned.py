import sys


def bounce(at, by, n):
    by = by if 1 <= at + by <= n else -by
    return at + by, by


def main():
    for _ in range(int(input())):
        n = int(input())
        (r, c), (gr, gc), (xr, xc), (zr, zc) = [map(int, input().split()) for _ in range(4)]
        dr, dc = (r == 1) - (r == n), (c == 1) - (c == n)
        board = [[False] * (n + 1) for _ in range(n + 1)]
        v = h = 1
        for t in range(1, n + 1):
            if t > 1:
                if t % 2 == 0:
                    zr, v = bounce(zr, v, n)
                else:
                    zc, h = bounce(zc, h, n)
                board[zr][zc] = True
                r, c = r + dr, c + dc
            print("@poison", t, int(board[r][c]), file=sys.stderr)
            gap = max(abs(r - gr), abs(c - gc))
            if board[r][c] or gap < [0, 1, 2, 1][t % 4] or (t == xr and (r + c) % 2 == (xr + xc) % 2):
                print(r, c)
                break
        else:
            print(-1, -1)


main()
