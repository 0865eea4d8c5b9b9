import sys


def neighbour(pos, heading, height, width):
    r, c = divmod(pos, width)
    if heading == 0:
        r = r - 1 if r > 0 else height - 1
    elif heading == 1:
        c = c + 1 if c + 1 < width else 0
    elif heading == 2:
        r = r + 1 if r + 1 < height else 0
    else:
        c = c - 1 if c > 0 else width - 1
    return r * width + c


def solve(start, path, height, width, board):
    queue = [start]
    front = 0
    inside = [False] * (height * width)
    inside[start] = True
    heading = 1
    for letter in path:
        heading = (heading + "LSR".index(letter) - 1) % 4
        pos = neighbour(queue[-1], heading, height, width)
        if inside[pos] and pos != queue[front]:
            i = len(queue) - 1
            while queue[i] != pos:
                i -= 1
            return len(queue) - 1 - i
        if board[pos] == "*" and not inside[pos]:
            board[pos] = "."
        else:
            inside[queue[front]] = False
            front += 1
        queue.append(pos)
        inside[pos] = True
    return 0


def main():
    tokens = sys.stdin.read().split()
    r0, c0 = int(tokens[0]), int(tokens[1])
    height, width = int(tokens[3]), int(tokens[4])
    board = list("".join(tokens[5:]))
    start = r0 * width + c0
    print(solve(start, tokens[2], height, width, board))


if __name__ == "__main__":
    main()
