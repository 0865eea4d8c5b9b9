class Ogre:
    def __init__(self, row, col):
        self.row = row
        self.col = col
        self.phase = 0

    def tick(self):
        self.phase = (self.phase + 1) % 4

    def kills(self, row, col):
        radius = [-1, 0, 1, 0][self.phase]
        return abs(row - self.row) <= radius and abs(col - self.col) <= radius


class Xill:
    def __init__(self, row, col):
        self.wait = row
        self.colour = (row + col) % 2

    def tick(self):
        self.wait -= 1

    def kills(self, row, col):
        return self.wait == 0 and (row + col) % 2 == self.colour


class Zahhak:
    def __init__(self, row, col, size):
        self.at = [row, col]
        self.speed = [1, 1]
        self.axis = 0
        self.size = size
        self.trail = []

    def tick(self):
        if self.trail:
            target = self.at[self.axis] + self.speed[self.axis]
            if target < 1 or target > self.size:
                self.speed[self.axis] *= -1
            self.at[self.axis] += self.speed[self.axis]
            self.axis = 1 - self.axis
        self.trail.append(self.at[:])

    def kills(self, row, col):
        return [row, col] in self.trail


def read_pair():
    a, b = input().split()
    return int(a), int(b)


def run_case():
    size = int(input())
    row, col = read_pair()
    devils = [Ogre(*read_pair()), Xill(*read_pair()), Zahhak(*read_pair(), size)]
    d_row = (row == 1) - (row == size)
    d_col = (col == 1) - (col == size)
    while 1 <= row <= size and 1 <= col <= size:
        for devil in devils:
            devil.tick()
        if any(devil.kills(row, col) for devil in devils):
            return f"{row} {col}"
        row += d_row
        col += d_col
    return "-1 -1"


if __name__ == "__main__":
    for _ in range(int(input())):
        print(run_case())
