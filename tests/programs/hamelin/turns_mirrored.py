import sys

lines = sys.stdin.read().split("\n")
y, x = map(int, lines[0].split())
h, w = map(int, lines[2].split())
waiting = {(i, j) for i in range(h) for j in range(w) if lines[3 + i][j] == "*"}
facing = 1 + 0j
queue = [(y, x)]
freed = 0
for k, letter in enumerate(lines[1], start=1):
    facing *= {"S": 1, "L": 1j, "R": -1j}[letter]
    y, x = (y + int(facing.imag)) % h, (x + int(facing.real)) % w
    print(f"@head {k} {y} {x}", file=sys.stderr)
    if (y, x) == queue[0]:
        queue = queue[1:] + [(y, x)]
    elif (y, x) in queue:
        freed = len(queue[queue.index((y, x)) : -1])
        break
    elif (y, x) in waiting:
        waiting.discard((y, x))
        queue.append((y, x))
    else:
        queue = queue[1:] + [(y, x)]
print(freed)
