from collections import deque

TURN = {"S": 1, "L": -1j, "R": 1j}


def wrap(z):
    return complex(z.real % cols, z.imag % rows)


def walk(here):
    heading = 1 + 0j
    snake = deque([here])  # Donovan first
    number = {here: 0}
    for tick, command in enumerate(commands, start=1):
        heading *= TURN[command]
        here = wrap(here + heading)
        tail = snake.pop()
        del number[tail]
        if here in number:
            return number[snake[0]] - number[here]
        if here in children and here != tail:
            children.remove(here)
            snake.append(tail)
            number[tail] = tick - len(snake)
        snake.appendleft(here)
        number[here] = tick
    return 0


y0, x0 = (int(v) for v in input().split())
commands = input().strip()
rows, cols = (int(v) for v in input().split())
children = set()
for y in range(rows):
    for x, symbol in enumerate(input()):
        if symbol == "*":
            children.add(complex(x, y))
print(walk(complex(x0, y0)))
