import sys


def solve(pos, path, R, C, cells):
    hist = [pos]
    back = 0
    busy = [False] * (R * C)
    busy[pos] = True
    d = 1  # up, right, down, left
    for ch in path:
        d = (d + "LSR".index(ch) - 1) % 4
        if d == 0:
            pos = (pos - C) % (R * C)
        elif d == 2:
            pos = (pos + C) % (R * C)
        elif d == 1:
            pos = pos + 1 if pos % C != C - 1 else pos - C + 1
        else:
            pos = pos - 1 if pos % C != 0 else pos + C - 1
        if busy[pos] and pos != hist[back]:
            return len(hist) - hist.index(pos, back) - 1
        if cells[pos] == "*" and not busy[pos]:
            cells[pos] = "-"
        else:
            busy[hist[back]] = False
            back += 1
        busy[pos] = True
        hist.append(pos)
    return 0


read = sys.stdin.readline
sr, sc = map(int, read().split())
path = read().strip()
R, C = map(int, read().split())
cells = []
for _ in range(R):
    cells.extend(read().strip())
print(solve(sr * C + sc, path, R, C, cells))
