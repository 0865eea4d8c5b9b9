import sys
from dataclasses import dataclass


@dataclass(frozen=True)
class Cell:
    row: int
    col: int

    def colour(self):
        return (self.row + self.col) % 2

    def distance(self, other):
        return max(abs(self.row - other.row), abs(self.col - other.col))


class Ogre:
    def __init__(self, home):
        self.home = home
        self.age = 0

    def attack(self, target):
        self.age += 1
        reach = (-1, 0, 1, 0)[self.age % 4]
        return self.home.distance(target) <= reach


class Xill:
    def __init__(self, home):
        self.home = home
        self.countdown = home.row

    def attack(self, target):
        self.countdown -= 1
        return self.countdown == 0 and target.colour() == self.home.colour()


class Zahhak:
    def __init__(self, home, size):
        self.place = [home.row, home.col]
        self.speed = [1, 1]
        self.axis = 0
        self.size = size
        self.poisoned = set()

    def move(self):
        if not 1 <= self.place[self.axis] + self.speed[self.axis] <= self.size:
            self.speed[self.axis] *= -1
        self.place[self.axis] += self.speed[self.axis]
        self.axis = 1 - self.axis

    def attack(self, target):
        self.poisoned.add(Cell(*self.place))
        self.move()
        return target in self.poisoned


def walk(start, size):
    lane = range(1, size + 1)
    if start.row in (1, size):
        path = [Cell(row, start.col) for row in lane]
    else:
        path = [Cell(start.row, col) for col in lane]
    return path if path[0] == start else path[::-1]


tokens = map(int, sys.stdin.read().split())
for _ in range(next(tokens)):
    size = next(tokens)
    angel, ogre, xill, zahhak = [Cell(next(tokens), next(tokens)) for _ in range(4)]
    devils = [Ogre(ogre), Xill(xill), Zahhak(zahhak, size)]
    grave = Cell(-1, -1)
    for cell in walk(angel, size):
        if any(devil.attack(cell) for devil in devils):
            grave = cell
            break
    print(grave.row, grave.col)
