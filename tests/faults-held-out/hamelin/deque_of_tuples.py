from collections import deque

DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def main():
    row, col = map(int, input().split())
    path = input().strip()
    rows, cols = map(int, input().split())
    city = [list(input().strip()) for _ in range(rows)]

    line = deque([(row, col)])
    occupied = {(row, col)}
    facing = 0
    for move in path:
        if move == "R":
            facing = (facing + 1) % 4
        elif move == "L":
            facing = (facing + 3) % 4
        dr, dc = DIRECTIONS[facing]
        row = (row + dr) % rows
        col = (col + dc) % cols
        cell = (row, col)
        if cell == line[0]:
            line.rotate(-1)
            continue
        if cell in occupied:
            print(len(line) - line.index(cell) - 1)
            return
        if city[row][col] == "*":
            city[row][col] = "."
        else:
            occupied.remove(line.popleft())
        line.append(cell)
        occupied.add(cell)
    print(0)


main()
