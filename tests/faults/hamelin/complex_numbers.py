TURN = {"S": 1, "L": -1j, "R": 1j}

y0, x0 = map(int, input().split())
moves = input()
h, w = map(int, input().split())
town = [input() for _ in range(h)]
kids = {complex(x, y) for y in range(h) for x in range(w) if town[y][x] == "*"}


def wrap(p):
    return complex(p.real % w, p.imag % h)


def freed():
    pos = complex(x0, y0)
    vel = 1
    history = [pos]
    index = {pos: 0}
    back = 0
    for move in moves:
        vel *= TURN[move]
        pos = wrap(pos + vel)
        at = index.get(pos, -1)
        if at > back:
            return len(history) - at - 1
        if at < back and pos in kids:
            kids.discard(pos)
        else:
            back += 1
        index[pos] = len(history)
        history.append(pos)
    return 0


print(freed())
