def moves(path):
    dr, dc = 0, 1
    for letter in path:
        for _ in range({"S": 0, "R": 1, "L": 3}[letter]):
            dr, dc = dc, -dr
        yield dr, dc


def freed():
    r, c = map(int, input().split())
    path = input()
    rows, columns = map(int, input().split())
    children = {(i, j) for i in range(rows) for j, v in enumerate(input()) if v == "*"}
    line = [(r, c)]
    for dr, dc in moves(path):
        r, c = (r + dr) % rows, (c + dc) % columns
        if (r, c) in line[1:]:
            return len(line[line.index((r, c)) + 1 : -1])
        line.append((r, c))
        if (r, c) in children and (r, c) != line[0]:
            children.remove((r, c))
        else:
            line.pop(0)
    return 0


print(freed())
