import sys
from collections import deque

words = sys.stdin.read().split()
head = (int(words[0]), int(words[1]))
R, C = int(words[3]), int(words[4])
town = [list(row) for row in words[5:]]
line, occupied = deque([head]), {head}
turns = result = 0
for letter in words[2]:
    turns += {"L": -1, "R": 1}.get(letter, 0)
    dr, dc = [(0, 1), (1, 0), (0, -1), (-1, 0)][turns % 4]
    head = ((head[0] + dr) % R, (head[1] + dc) % C)
    if head in occupied and head != line[0]:
        while line.pop() != head:
            result += 1
        break
    grows = head != line[0] and town[head[0]][head[1]] == "*"
    line.append(head)
    occupied.add(head)
    if grows:
        town[head[0]][head[1]] = "-"
    else:
        occupied.discard(line.popleft())
print(result)
