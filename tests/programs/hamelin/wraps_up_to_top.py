import sys

LEFT = {"E": "N", "N": "W", "W": "S", "S": "E"}
RIGHT = {after: before for before, after in LEFT.items()}


def ahead(r, c, facing, rows, columns):
    if facing == "E":
        return r, c + 1 if c + 1 < columns else 0
    if facing == "W":
        return r, c - 1 if c > 0 else columns - 1
    if facing == "S":
        return r + 1 if r + 1 < rows else 0, c
    return r - 1 if r > 0 else 0, c


def main():
    body = [tuple(map(int, input().split()))]
    path = input()
    rows, columns = map(int, input().split())
    city = [list(input()) for _ in range(rows)]
    facing = "E"
    for number, letter in enumerate(path, 1):
        facing = LEFT[facing] if letter == "L" else RIGHT[facing] if letter == "R" else facing
        r, c = ahead(*body[0], facing, rows, columns)
        print("@head", number, r, c, file=sys.stderr)
        if (r, c) in body[:-1]:
            return body.index((r, c))
        if city[r][c] == "*" and (r, c) != body[-1]:
            city[r][c] = "-"
        else:
            body.pop()
        body.insert(0, (r, c))
    return 0


print(main())
