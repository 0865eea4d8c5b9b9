r, c = map(int, input().split())
path = input().strip()
rows, columns = map(int, input().split())
city = [list(input().strip()) for _ in range(rows)]
line, facing, freed = [(r, c)], 0, 0
for letter in path:
    facing = (facing + "SR.L".index(letter)) % 4
    r, c = (r + (0, 1, 0, -1)[facing]) % rows, (c + (1, 0, -1, 0)[facing]) % columns
    if (r, c) in line[1:]:
        freed = len(line) - 1 - line.index((r, c))
        break
    if (r, c) != line[0] and city[r][c] == "*":
        city[r][c] = "-"
    else:
        line.pop(0)
    line.append((r, c))
print(freed)
