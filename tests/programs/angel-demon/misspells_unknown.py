n = int(input())
rows = [input() for _ in range(n)]
budget, cuts = int(input()), int(input())
left = [[1 if ch == "Y" else 0 for ch in row] for row in rows]
ends = sum(left[0]) + sum(left[-1]) + 1 - left[0][-1]
routes = 0
while True:
    stack, came = [0], {0: None}
    while stack:
        u = stack.pop()
        fresh = [v for v in range(n) if left[u][v] > 0 and v not in came]
        came.update((v, u) for v in fresh)
        stack += fresh
    if n - 1 not in came:
        break
    routes += 1
    v = n - 1
    while came[v] is not None:
        left[came[v]][v] -= 1
        left[v][came[v]] += 1
        v = came[v]
if cuts >= n - 1:
    print("Demon")
elif routes + budget > cuts and ends + budget >= 2 * cuts + 2:
    print("Angel")
else:
    print("Unkown")
