from collections import deque

DIRECTIONS = deque([(0, 1), (1, 0), (0, -1), (-1, 0)])

row, col = (int(v) for v in input().split())
path = input().strip()
R, C = (int(v) for v in input().split())
board = [[ch == "*" for ch in input().strip()] for _ in range(R)]
line = deque([(row, col)])
saved = 0
for step in path:
    DIRECTIONS.rotate({"L": 1, "S": 0, "R": -1}[step])
    row, col = (row + DIRECTIONS[0][0]) % R, (col + DIRECTIONS[0][1]) % C
    if (row, col) == line[0]:
        line.popleft()
    elif (row, col) in line:
        saved = len(line) - 1 - line.index((row, col))
        line.popleft()
    elif board[row][col]:
        board[row][col] = False
    else:
        line.popleft()
    line.append((row, col))
print(saved)
