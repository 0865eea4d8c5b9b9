def solve(r, c, path, grid):
    height, width = len(grid), len(grid[0])
    order = [(r, c)]
    size, dr, dc = 1, 0, 1
    for ch in path:
        dr, dc = {"S": (dr, dc), "L": (-dc, dr), "R": (dc, -dr)}[ch]
        r, c = r + dr, c + dc
        if r < 0:
            r = height - 1
        if r >= height:
            r = 0
        if c < 0:
            c = width - 1
        if c > width:
            c = 0
        line = order[-size:]
        if (r, c) in line[1:]:
            return line[::-1].index((r, c))
        if grid[r][c] == "*" and (r, c) != line[0]:
            grid[r][c] = "."
            size += 1
        order.append((r, c))
    return 0


row, column, letters, _, _, *lines = open(0).read().split()
print(solve(int(row), int(column), letters, [list(line) for line in lines]))
