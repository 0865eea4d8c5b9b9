def run():
    n = int(input())
    ar, ac = map(int, input().split())
    og = tuple(map(int, input().split()))
    xi = tuple(map(int, input().split()))
    za = list(map(int, input().split()))
    dr, dc = (ar == 1) - (ar == n), (ac == 1) - (ac == n)
    way = [1, 1]
    marked = {tuple(za)}
    for sec in range(2, n + 1):
        ar += dr
        ac += dc
        k = sec & 1
        if za[k] + way[k] not in range(1, n + 1):
            way[k] = -way[k]
        za[k] += way[k]
        marked.add(tuple(za))
        if (ar, ac) in marked:
            return ar, ac
        if sec == xi[0] and (ar + ac) & 1 == sum(xi) & 1:
            return ar, ac
        if sec & 1 and (ar, ac) == og:
            return ar, ac
        if sec % 4 == 2 and abs(ar - og[0]) <= 1 and abs(ac - og[1]) <= 1:
            return ar, ac
    return -1, -1


for _ in range(int(input())):
    print(*run())
