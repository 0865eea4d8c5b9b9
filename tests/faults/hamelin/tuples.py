from collections import deque


def main():
    start = tuple(map(int, input().split()))
    path = input().strip()
    rows, cols = map(int, input().split())
    children = set()
    for r in range(rows):
        for c, ch in enumerate(input().strip()):
            if ch == "*":
                children.add((r, c))

    line = deque([start])
    taken = {start}
    facing = (0, 1)
    for letter in path:
        if letter == "L":
            facing = (-facing[1], facing[0])
        elif letter == "R":
            facing = (facing[1], -facing[0])
        head = line[-1]
        ahead = ((head[0] + facing[0]) % rows, (head[1] + facing[1]) % cols)
        if ahead == line[0]:
            line.rotate(-1)
            continue
        if ahead in taken:
            return len(line) - 1 - line.index(ahead)
        if ahead in children:
            children.remove(ahead)
        else:
            tail = line.popleft()
            taken.remove(tail)
        line.append(ahead)
        taken.add(ahead)
    return 0


print(main())
