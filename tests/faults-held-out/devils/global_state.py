import sys

words = sys.stdin.read().split()[::-1]
size = 0
clock = 0
snake_x = snake_y = 0
dir_x = dir_y = 1
vertical_next = True
venom = {}


def read_int():
    return int(words.pop())


def read_cell():
    return [read_int() - 1, read_int() - 1]


def reset(start):
    global clock, snake_x, snake_y, dir_x, dir_y, vertical_next
    clock = 1
    snake_x, snake_y = start
    dir_x = dir_y = 1
    vertical_next = True
    venom.clear()
    venom[snake_x, snake_y] = True


def tick():
    global clock, snake_x, snake_y, dir_x, dir_y, vertical_next
    clock += 1
    if vertical_next:
        if snake_x == size - 1:
            dir_x = -1
        elif snake_x == 0:
            dir_x = 1
        snake_x += dir_x
    else:
        if snake_y == size - 1:
            dir_y = -1
        elif snake_y == 0:
            dir_y = 1
        snake_y += dir_y
    vertical_next = not vertical_next
    venom[snake_x, snake_y] = True


def is_deadly(x, y):
    if clock % 4 in (1, 3) and [x, y] == ogre:
        return True
    if clock % 4 == 2:
        for i in range(ogre[0] - 1, ogre[0] + 2):
            for j in range(ogre[1] - 1, ogre[1] + 2):
                if i == x and j == y:
                    return True
    if clock == xill[0] + 1 and (x + y + xill[0] + xill[1]) % 2 == 0:
        return True
    return (x, y) in venom


for _ in range(read_int()):
    size = read_int()
    row, col = read_cell()
    ogre = read_cell()
    xill = read_cell()
    reset(read_cell())
    step_row = (row == 0) - (row == size - 1)
    step_col = (col == 0) - (col == size - 1)
    while clock <= size and not is_deadly(row, col):
        row += step_row
        col += step_col
        tick()
    if clock > size:
        print("-1 -1")
    else:
        print(row + 1, col + 1)
