import sys
import threading


def main():
    data = sys.stdin.read().split()
    r, c, path, rows, columns = int(data[0]), int(data[1]), data[2], int(data[3]), int(data[4])
    city = [list(row) for row in data[5:]]
    dr, dc, children = 0, 1, 0
    visited = {(r, c): 0}
    for move, letter in enumerate(path, 1):
        if letter == "L":
            dr, dc = -dc, dr
        elif letter == "R":
            dr, dc = dc, -dr
        r, c = (r + dr) % rows, (c + dc) % columns
        behind = move - 1 - visited.get((r, c), -len(path) - 1)
        if behind < children:
            print(behind)
            return
        if behind > children and city[r][c] == "*":
            city[r][c] = "-"
            children += 1
        visited[r, c] = move
    print(0)


sys.setrecursionlimit(1 << 20)
threading.stack_size(1 << 26)
threading.Thread(target=main).start()
