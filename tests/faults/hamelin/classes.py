import sys
from dataclasses import dataclass


@dataclass(frozen=True)
class Cell:
    row: int
    col: int


class Link:
    def __init__(self, cell):
        self.cell = cell
        self.ahead = None


class Procession:
    def __init__(self, cell):
        self.head = self.tail = Link(cell)
        self.links = {cell: self.head}

    def extend(self, cell):
        link = Link(cell)
        self.head.ahead = link
        self.head = link
        self.links[cell] = link

    def shift(self, cell):
        del self.links[self.tail.cell]
        self.extend(cell)
        self.tail = self.tail.ahead

    def loop_size(self, cell):
        link = self.links[cell]
        size = 0
        while link is not self.head:
            size += 1
            link = link.ahead
        return size


class City:
    def __init__(self, rows):
        self.rows = [list(row) for row in rows]

    def neighbour(self, cell, compass):
        row, col = cell.row, cell.col
        if compass == "N":
            row -= 1
        elif compass == "S":
            row += 1
        elif compass == "E":
            col += 1
        else:
            col -= 1
        return Cell(row % len(self.rows), col % len(self.rows[0]))

    def take_child(self, cell):
        found = self.rows[cell.row][cell.col] == "*"
        self.rows[cell.row][cell.col] = "."
        return found


LEFT = {"N": "W", "W": "S", "S": "E", "E": "N"}
RIGHT = {"N": "E", "E": "S", "S": "W", "W": "N"}


def walk(city, line, path):
    compass = "E"
    for letter in path:
        if letter != "S":
            compass = LEFT[compass] if letter == "L" else RIGHT[compass]
        cell = city.neighbour(line.head.cell, compass)
        if cell == line.tail.cell:
            line.shift(cell)
        elif cell in line.links:
            return line.loop_size(cell)
        elif city.take_child(cell):
            line.extend(cell)
        else:
            line.shift(cell)
    return 0


words = sys.stdin.read().split()
start = Cell(int(words[0]), int(words[1]))
print(walk(City(words[5:]), Procession(start), words[2]))
