import sys

sr, sc = map(int, input().split())
route = input().strip()
H, W = map(int, input().split())
field = [list(input().strip()) for _ in range(H)]
snake = [(sr, sc)]
vr, vc = 0, 1
pending = False
out = 0
for i, op in enumerate(route):
    if op == "L":
        vr, vc = -vc, vr
    elif op == "R":
        vr, vc = vc, -vr
    nr, nc = (snake[-1][0] + vr) % H, (snake[-1][1] + vc) % W
    if (nr, nc) in snake[1:]:
        out = len(snake) - 1 - snake.index((nr, nc))
        break
    eats = field[nr][nc] == "*" and (nr, nc) != snake[0]
    if not pending:
        snake.pop(0)
    snake.append((nr, nc))
    pending = eats
    if eats:
        field[nr][nc] = "-"
    print("@tail", i + 1, *snake[0], file=sys.stderr)
    print("@head", i + 1, nr, nc, file=sys.stderr)
print(out)
