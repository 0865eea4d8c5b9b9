from collections import deque

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def main():
    head = tuple(map(int, input().split()))
    path = input().strip()
    height, width = map(int, input().split())
    city = [list(input().strip()) for _ in range(height)]
    line = deque([head])
    taken = {head}
    facing = 0
    for letter in path:
        if letter == "R":
            facing = (facing + 1) % 4
        elif letter == "L":
            facing = (facing - 1) % 4
        dr, dc = MOVES[facing]
        head = ((head[0] + dr) % height, (head[1] + dc) % width)
        if head == line[0]:
            line.rotate(-1)
            continue
        if head in taken:
            print(len(line) - 1 - line.index(head))
            return
        if city[head[0]][head[1]] == "*":
            city[head[0]][head[1]] = "-"
        else:
            taken.remove(line.popleft())
        line.append(head)
        taken.add(head)
    print(0)


main()
