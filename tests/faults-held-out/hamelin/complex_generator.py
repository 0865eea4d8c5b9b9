import sys
from collections import OrderedDict

TURN = {"S": 1, "L": -1j, "R": 1j}


def read_input():
    row, column, path, height, width, *rows = sys.stdin.read().split()
    waiting = {complex(x, y) for y, text in enumerate(rows) for x, mark in enumerate(text) if mark == "*"}
    start = complex(int(column), int(row))
    return start, path, int(height), int(width), waiting


def positions(start, path, height, width):
    here = start
    velocity = 1 + 0j
    for letter in path:
        velocity *= TURN[letter]
        here += velocity
        here = complex(here.real % width, here.imag % height)
        yield here


def children_freed(start, route, waiting):
    snake = OrderedDict({start: 0})
    for time, spot in enumerate(route, start=1):
        tail = next(iter(snake))
        if spot == tail:
            snake.move_to_end(spot)
        elif spot in snake:
            return time - snake[spot] - 1
        elif spot in waiting:
            waiting.discard(spot)
        else:
            snake.popitem(last=False)
        snake[spot] = time
    return 0


def main():
    start, path, height, width, waiting = read_input()
    route = positions(start, path, height, width)
    print(children_freed(start, route, waiting))


if __name__ == "__main__":
    main()
