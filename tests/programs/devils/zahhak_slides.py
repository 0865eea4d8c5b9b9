import sys

for case in range(1, int(input()) + 1):
    n = int(input())
    ar, ac = map(int, input().split())
    gr, gc = map(int, input().split())
    xr, xc = map(int, input().split())
    zr, zc = map(int, input().split())
    dr = 1 if ar == 1 else -1 if ar == n else 0
    dc = 1 if ac == 1 else -1 if ac == n else 0
    poison = set()
    answer = "-1 -1"
    print("@case", case, file=sys.stderr)
    for t in range(1, n + 1):
        poison.add((zr, zc))
        print("@zahhak", t, zr, zc, file=sys.stderr)
        ogre = (t % 2 == 1 and (ar, ac) == (gr, gc)) or (t % 4 == 2 and abs(ar - gr) < 2 and abs(ac - gc) < 2)
        if ogre or (t == xr and (ar + ac) % 2 == (xr + xc) % 2) or (ar, ac) in poison:
            answer = f"{ar} {ac}"
            break
        ar += dr
        ac += dc
        if t % 2 == 1:
            zr = min(zr + 1, n)
        else:
            zc = min(zc + 1, n)
    print(answer)
