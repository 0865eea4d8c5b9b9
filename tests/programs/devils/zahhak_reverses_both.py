import sys


class Zahhak:
    def __init__(self, row, col, n):
        self.row, self.col, self.n = row, col, n
        self.sign = 1
        self.vertical = True

    def move(self):
        along = self.row if self.vertical else self.col
        if along + self.sign in (0, self.n + 1):
            self.sign = -self.sign
        if self.vertical:
            self.row += self.sign
        else:
            self.col += self.sign
        self.vertical = not self.vertical


def pair():
    return tuple(int(word) for word in input().split())


def play():
    n = int(input())
    (row, col), ogre, xill = pair(), pair(), pair()
    zahhak = Zahhak(*pair(), n)
    down, right = (row == 1) - (row == n), (col == 1) - (col == n)
    poisoned = set()
    for second in range(1, n + 1):
        poisoned.add((zahhak.row, zahhak.col))
        print(f"@zahhak {second} {zahhak.row} {zahhak.col}", file=sys.stderr)
        reach = {1: 0, 2: 1, 3: 0, 0: -1}[second % 4]
        if abs(row - ogre[0]) <= reach and abs(col - ogre[1]) <= reach:
            return row, col
        if (row, col) in poisoned or (second == xill[0] and (row + col) % 2 == sum(xill) % 2):
            return row, col
        row, col = row + down, col + right
        zahhak.move()
    return -1, -1


for _ in range(int(input())):
    print(*play())
