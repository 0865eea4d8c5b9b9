# Every cell of the line remembers which way Donovan left it, so the tail can follow.
DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]

head_r, head_c = map(int, input().split())
steps = input()
rows, cols = map(int, input().split())
town = []
arrow = []
for _ in range(rows):
    town.append(list(input()))
    arrow.append([None] * cols)
tail_r, tail_c = head_r, head_c
direction = 1


def neighbour(r, c, d):
    return (r + DR[d] + rows) % rows, (c + DC[d] + cols) % cols


def pull_tail():
    global tail_r, tail_c
    d = arrow[tail_r][tail_c]
    arrow[tail_r][tail_c] = None
    tail_r, tail_c = neighbour(tail_r, tail_c, d)


def count_from(r, c):
    total = 0
    while r != head_r or c != head_c:
        r, c = neighbour(r, c, arrow[r][c])
        total += 1
    return total


result = 0
for step in steps:
    if step == "L":
        direction = (direction + 3) % 4
    elif step == "R":
        direction = (direction + 1) % 4
    arrow[head_r][head_c] = direction
    new_r, new_c = neighbour(head_r, head_c, direction)
    if new_r == tail_r and new_c == tail_c:
        pull_tail()
    elif arrow[new_r][new_c] is not None:
        result = count_from(new_r, new_c)
        break
    elif town[new_r][new_c] == "*":
        town[new_r][new_c] = "-"
    else:
        pull_tail()
    head_r, head_c = new_r, new_c
print(result)
