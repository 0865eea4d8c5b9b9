from collections import OrderedDict

LEFT_OF = {"E": "N", "N": "W", "W": "S", "S": "E"}
RIGHT_OF = {"E": "S", "S": "W", "W": "N", "N": "E"}


class Parade:
    def __init__(self, row, col, city):
        self.row = row
        self.col = col
        self.rows = len(city)
        self.cols = len(city[0])
        self.facing = "E"
        self.waiting = {(r, c) for r, text in enumerate(city) for c, sign in enumerate(text) if sign == "*"}
        self.line = OrderedDict({(row, col): True})

    def turn(self, letter):
        if letter == "L":
            self.facing = LEFT_OF[self.facing]
        elif letter == "R":
            self.facing = RIGHT_OF[self.facing]

    def advance(self):
        if self.facing == "N":
            self.row -= 1
        elif self.facing == "S":
            self.row += 1
        elif self.facing == "W":
            self.col -= 1
        else:
            self.col += 1
        self.row %= self.rows
        self.col %= self.cols

    def enter(self):
        """Returns False on a collision."""
        cell = (self.row, self.col)
        if cell == next(iter(self.line)):
            self.line.move_to_end(cell)
            return True
        if cell in self.line:
            return False
        self.line[cell] = True
        if cell in self.waiting:
            self.waiting.discard(cell)
        else:
            self.line.popitem(last=False)
        return True

    def loop_size(self):
        count = 0
        for cell in reversed(self.line):
            if cell == (self.row, self.col):
                break
            count += 1
        return count


start_row, start_col = map(int, input().split())
route = input()
row_count, _ = map(int, input().split())
parade = Parade(start_row, start_col, [input() for _ in range(row_count)])
freed = 0
for letter in route:
    parade.turn(letter)
    parade.advance()
    if not parade.enter():
        freed = parade.loop_size()
        break
print(freed)
