import sys

r, c = map(int, input().split())
path = input()
rows, cols = map(int, input().split())
grid = [list(input()) for _ in range(rows)]
grid[r][c] = "#"
body, tail, d = [(r, c)], 0, 0
for m in range(len(path)):
    d += (path[m] == "R") - (path[m] == "L")
    r = (r + [0, 1, 0, -1][d % 4]) % rows
    c = (c + [1, 0, -1, 0][d % 4]) % cols
    if grid[r][c] == "#" and (r, c) != body[tail]:
        print(body[::-1].index((r, c)))
        sys.exit()
    if grid[r][c] != "*":
        grid[body[tail][0]][body[tail][1]] = "-"
        tail += 1
    grid[r][c] = "#"
    body.append((r, c))
    print("@length", m + 1, len(body) - tail, file=sys.stderr)
    print("@head", m + 1, r, c, file=sys.stderr)
print(0)
