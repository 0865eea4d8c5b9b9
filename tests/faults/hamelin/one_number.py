import sys


def go(p, d, R, C):
    if d == 0:
        return p - C if p >= C else p + (R - 1) * C
    if d == 1:
        return p + 1 if (p + 1) % C else p + 1 - C
    if d == 2:
        return (p + C) % (R * C)
    return p - 1 if p % C else p + C - 1


def main():
    tok = sys.stdin.read().split()
    R, C = int(tok[3]), int(tok[4])
    p = int(tok[0]) * C + int(tok[1])
    star = [ch == "*" for ch in "".join(tok[5:])]
    busy = bytearray(R * C)
    busy[p] = 1
    q = [p]
    lo = 0
    d = 1
    res = 0
    for ch in tok[2]:
        d = (d + "LSR".index(ch) - 1) & 3
        p = go(p, d, R, C)
        if busy[p] and p != q[lo]:
            while q.pop() != p:
                res += 1
            break
        if star[p] and not busy[p]:
            star[p] = False
        else:
            busy[q[lo]] = 0
            lo += 1
        busy[p] = 1
        q.append(p)
    sys.stdout.write(str(res) + "\n")


main()
