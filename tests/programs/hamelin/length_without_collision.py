def followers(start, path, rows, columns, city):
    line, heading = [start], 1
    for letter in path:
        heading = (heading + "LSR".find(letter) - 1) % 4
        r = (line[-1][0] + (heading == 2) - (heading == 0)) % rows
        c = (line[-1][1] + (heading == 1) - (heading == 3)) % columns
        if (r, c) in line[1:]:
            line = line[line.index((r, c)) :]
            break
        joins = city[r][c] == "*" and (r, c) != line[0]
        if joins:
            city[r][c] = "-"
        line = line[0 if joins else 1 :] + [(r, c)]
    return len(line) - 1


start = tuple(map(int, input().split()))
path = input()
rows, columns = map(int, input().split())
print(followers(start, path, rows, columns, [list(input()) for _ in range(rows)]))
