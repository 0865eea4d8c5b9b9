import sys


def main():
    r, c = map(int, sys.stdin.readline().split())
    path = sys.stdin.readline().strip()[:-1]
    n, m = map(int, sys.stdin.readline().split())
    cells = list("".join(sys.stdin.read().split()))
    line = [r * m + c]
    dr, dc = 0, 1
    for letter in path:
        if letter != "S":
            dr, dc = (dc, -dr) if letter == "R" else (-dc, dr)
        r, c = (r + dr) % n, (c + dc) % m
        cell = r * m + c
        if cell in line[1:]:
            return len(line) - line.index(cell) - 1
        if cells[cell] == "*" and cell != line[0]:
            cells[cell] = "-"
        else:
            del line[0]
        line.append(cell)
    return 0


print(main())
