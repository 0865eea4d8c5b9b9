import sys


class Piece:
    def __init__(self, row, col):
        self.row = row
        self.col = col

    def colour(self):
        return (self.row + self.col) % 2


class Angel(Piece):
    def aim(self, size):
        self.dr = (self.row == 1) - (self.row == size)
        self.dc = (self.col == 1) - (self.col == size)

    def walk(self):
        self.row += self.dr
        self.col += self.dc


class Ogre(Piece):
    REACH = [-1, 0, 1, 0]

    def kills(self, angel, second):
        reach = self.REACH[second % 4]
        return abs(angel.row - self.row) <= reach and abs(angel.col - self.col) <= reach


class Xill(Piece):
    def kills(self, angel, second):
        return second == self.row and angel.colour() == self.colour()


class Zahhak(Piece):
    def __init__(self, row, col):
        super().__init__(row, col)
        self.dr = 1
        self.dc = 1
        self.vertical = True
        self.trail = []
        self.trail.append((row, col))

    def walk(self, size):
        if self.vertical:
            if not 1 <= self.row + self.dr <= size:
                self.dr = -self.dr
            self.row += self.dr
        else:
            if not 1 <= self.col + self.dc <= size:
                self.dc = -self.dc
            self.col += self.dc
        self.vertical = not self.vertical
        self.trail.append((self.row, self.col))

    def kills(self, angel, second):
        return (angel.row, angel.col) in self.trail


def play(size, angel, ogre, xill, zahhak):
    angel.aim(size)
    for second in range(1, size + 1):
        for devil in (ogre, xill, zahhak):
            if devil.kills(angel, second):
                return f"{angel.row} {angel.col}"
        angel.walk()
        zahhak.walk(size)
    return "-1 -1"


def main():
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        size = next(numbers)
        pieces = [kind(next(numbers), next(numbers)) for kind in (Angel, Ogre, Xill, Zahhak)]
        print(play(size, *pieces))


if __name__ == "__main__":
    main()
