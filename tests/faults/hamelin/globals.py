sr, sc = map(int, input().split())
route = input().strip()
height, width = map(int, input().split())
grid = []
for _ in range(height):
    grid.append([1 if ch == "*" else 0 for ch in input().strip()])

body = [[False] * width for _ in range(height)]
head = [sr, sc, 0]
tail = [sr, sc, 0]
tail_moves = 0
followers = 0


def step(who, letter):
    if letter == "L":
        who[2] = (who[2] + 90) % 360
    elif letter == "R":
        who[2] = (who[2] - 90) % 360
    if who[2] == 0:
        who[1] += 1
    elif who[2] == 90:
        who[0] -= 1
    elif who[2] == 180:
        who[1] -= 1
    else:
        who[0] += 1
    who[0] %= height
    who[1] %= width


def pull_tail():
    global tail_moves
    body[tail[0]][tail[1]] = False
    step(tail, route[tail_moves])
    tail_moves += 1


body[sr][sc] = True
for letter in route:
    step(head, letter)
    r, c = head[0], head[1]
    if head[:2] == tail[:2]:
        pull_tail()
    elif body[r][c]:
        while tail[:2] != head[:2]:
            pull_tail()
            followers -= 1
        print(followers)
        break
    elif grid[r][c]:
        grid[r][c] = 0
        followers += 1
    else:
        pull_tail()
    body[r][c] = True
else:
    print(0)
