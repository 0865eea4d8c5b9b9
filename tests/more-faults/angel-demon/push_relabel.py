n = int(input())
rows = []
for _ in range(n):
    rows.append(input())
angel_moves = int(input())
demon_moves = int(input())

s, t = 0, n - 1
residual = [[int(x == "Y") for x in r] for r in rows]
deg_s = sum(residual[s])
deg_t = sum(residual[t])
height = [0] * n
excess = [0] * n
active = []


def send(u, v):
    residual[u][v] -= 1
    residual[v][u] += 1
    excess[u] -= 1
    excess[v] += 1
    if excess[v] == 1 and v != s and v != t:
        active.append(v)


def discharge(u):
    while excess[u] > 0:
        lowest = min((v for v in range(n) if residual[u][v] > 0), key=lambda v: height[v])
        if height[u] > height[lowest]:
            send(u, lowest)
        else:
            height[u] = height[lowest] + 1


height[s] = n
for v in range(1, n):
    if residual[s][v]:
        send(s, v)
while active:
    discharge(active.pop(0))

paths = demon_moves + 1
bounds = [paths - excess[t], 2 * paths - deg_s - deg_t]
if rows[s][t] != "Y":
    bounds[1] -= 1
if paths > n - 1:
    answer = "Demon"
elif all(b <= angel_moves for b in bounds):
    answer = "Angel"
else:
    answer = "Unknown"
print(answer)
