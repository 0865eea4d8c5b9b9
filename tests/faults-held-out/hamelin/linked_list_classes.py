class Node:
    def __init__(self, cell):
        self.cell = cell
        self.ahead = None


class Procession:
    def __init__(self, cell):
        self.head = Node(cell)
        self.tail = self.head
        self.nodes = {cell: self.head}

    def advance(self, cell, grow):
        node = Node(cell)
        self.head.ahead = node
        self.head = node
        if not grow:
            del self.nodes[self.tail.cell]
            self.tail = self.tail.ahead
        self.nodes[cell] = node

    def loop_size(self, cell):
        node = self.nodes[cell]
        size = 0
        while node is not self.head:
            size += 1
            node = node.ahead
        return size


class City:
    def __init__(self, height, width):
        self.height = height
        self.width = width
        self.children = set()

    def add_row(self, r, text):
        for c, symbol in enumerate(text):
            if symbol == "*":
                self.children.add((r, c))

    def step(self, cell, compass):
        dr, dc = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}[compass]
        return (cell[0] + dr) % self.height, (cell[1] + dc) % self.width


LEFT_OF = {"N": "W", "W": "S", "S": "E", "E": "N"}
RIGHT_OF = {"N": "E", "E": "S", "S": "W", "W": "N"}


def walk(city, line, path):
    compass = "E"
    for order in path:
        if order == "L":
            compass = LEFT_OF[compass]
        elif order == "R":
            compass = RIGHT_OF[compass]
        target = city.step(line.head.cell, compass)
        if target == line.tail.cell:
            line.advance(target, False)
        elif target in line.nodes:
            return line.loop_size(target)
        elif target in city.children:
            city.children.remove(target)
            line.advance(target, True)
        else:
            line.advance(target, False)
    return 0


def main():
    start = tuple(map(int, input().split()))
    path = input().strip()
    city = City(*map(int, input().split()))
    for r in range(city.height):
        city.add_row(r, input().strip())
    print(walk(city, Procession(start), path))


main()
