from collections import namedtuple
from itertools import cycle

Point = namedtuple("Point", "row col")


def read_point():
    return Point(*map(int, input().split()))


def angel_walk(start, n):
    for i in range(n):
        if start.row == 1:
            yield Point(1 + i, start.col)
        elif start.row == n:
            yield Point(n - i, start.col)
        elif start.col == 1:
            yield Point(start.row, 1 + i)
        else:
            yield Point(start.row, n - i)


def bounce(value, n):
    delta = 1
    while True:
        if value + delta not in range(1, n + 1):
            delta = -delta
        value += delta
        yield value


def zahhak_walk(here, n):
    rows = bounce(here.row, n)
    cols = bounce(here.col, n)
    while True:
        yield here
        here = here._replace(row=next(rows))
        yield here
        here = here._replace(col=next(cols))


def is_white(p):
    return (p.row + p.col) % 2 == 0


def solve():
    n = int(input())
    start, ogre, xill, zahhak = read_point(), read_point(), read_point(), read_point()
    trail = set()
    breath = cycle([1, 2, 1, 0])
    clock = 0
    for angel, snake in zip(angel_walk(start, n), zahhak_walk(zahhak, n)):
        clock += 1
        trail.add(snake)
        reach = next(breath)
        distance = max(abs(angel.row - ogre.row), abs(angel.col - ogre.col))
        if distance < reach:
            return angel
        if clock == xill.row and is_white(angel) == is_white(xill):
            return angel
        if angel in trail:
            return angel
    return Point(-1, -1)


for _ in range(int(input())):
    answer = solve()
    print(answer.row, answer.col)
