import sys

read = sys.stdin.readline
N = int(read())
adj = []
for _ in range(N):
    row = read().strip()
    adj.append(sum(1 << j for j in range(N) if row[j] == "Y"))
A = int(read())
D = int(read())
T = N - 1
sent = [0] * N


def find_path():
    stack = [[0]]
    seen = 1
    while stack:
        path = stack.pop()
        u = path[-1]
        if u == T:
            return path
        free = adj[u] & ~sent[u] & ~seen
        seen |= free
        while free:
            v = free.bit_length() - 1
            free ^= 1 << v
            stack.append(path + [v])
    return None


def price(k, cut):
    both = bin(adj[0]).count("1") + bin(adj[T]).count("1")
    if not adj[0] >> T & 1:
        both += 1
    return max(k - cut, 2 * k - both)


cut = 0
while path := find_path():
    cut += 1
    for i in range(len(path) - 1):
        u, v = path[i], path[i + 1]
        if sent[v] >> u & 1:
            sent[v] ^= 1 << u
        else:
            sent[u] |= 1 << v

if D >= T:
    answer = "Demon"
elif price(D + 1, cut) <= A:
    answer = "Angel"
else:
    answer = "Unknown"
print(answer)
