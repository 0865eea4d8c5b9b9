import sys
from collections import deque

r, c = map(int, input().split())
moves = input()
n, m = map(int, input().split())
kids = {(i, j) for i in range(n) for j, mark in enumerate(input()) if mark == "*"}
snake = deque([(r, c)])
d = 0
answer = 0
for i, move in enumerate(moves):
    d = (d + {"S": 0, "R": 1, "L": -1}[move]) % 4
    r = (r + [0, 1, 0, -1][d]) % n
    c = (c + [1, 0, -1, 0][d]) % n
    if (r, c) in snake and (r, c) != snake[0]:
        answer = len(snake) - snake.index((r, c)) - 1
        break
    if (r, c) in kids and (r, c) != snake[0]:
        kids.remove((r, c))
    else:
        snake.popleft()
    snake.append((r, c))
    print("@head", i + 1, r, c, file=sys.stderr)
print(answer)
