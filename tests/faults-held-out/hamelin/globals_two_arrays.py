dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]

first = input().split()
cur_r = int(first[0])
cur_c = int(first[1])
moves = input().strip()
size = input().split()
R = int(size[0])
C = int(size[1])
grid = []
used = []
for _ in range(R):
    grid.append(list(input().strip()))
    used.append([0] * C)

qr = [0] * (len(moves) + 1)
qc = [0] * (len(moves) + 1)
head = 0
tail = 0
d = 1


def push():
    global head
    head += 1
    qr[head] = cur_r
    qc[head] = cur_c
    used[cur_r][cur_c] = 1


def pop():
    global tail
    used[qr[tail]][qc[tail]] = 0
    tail += 1


def go(letter):
    global d, cur_r, cur_c
    if letter == "L":
        d -= 1
    if letter == "R":
        d += 1
    d %= 4
    cur_r += dr[d]
    cur_c += dc[d]
    if cur_r < 0:
        cur_r = R - 1
    if cur_r >= R:
        cur_r = 0
    if cur_c < 0:
        cur_c = C - 1
    if cur_c >= C:
        cur_c = 0


qr[0] = cur_r
qc[0] = cur_c
used[cur_r][cur_c] = 1
freed = 0
for i in range(len(moves)):
    go(moves[i])
    if cur_r == qr[tail] and cur_c == qc[tail]:
        pop()
    elif used[cur_r][cur_c] == 1:
        for j in range(tail, head + 1):
            if qr[j] == cur_r and qc[j] == cur_c:
                freed = head - j
        break
    elif grid[cur_r][cur_c] == "*":
        grid[cur_r][cur_c] = "."
    else:
        pop()
    push()
print(freed)
