import sys


def max_flow(adjacent, sink):
    def search(node, seen):
        if node == sink:
            return True
        seen.add(node)
        for other in list(adjacent[node]):
            if other not in seen and search(other, seen):
                adjacent[node].remove(other)
                adjacent[other].append(node)
                return True
        return False

    return sum(search(0, set()) for _ in range(sink))


words = sys.stdin.read().split()
n, angel, demon = int(words[0]), int(words[-2]), int(words[-1])
adjacent = [[j for j in range(n) if row[j] == "Y"] for row in words[1:-2]]
degrees = len(adjacent[0]) + len(adjacent[-1])
cut = max_flow(adjacent, n - 1)
if demon > n - 2:
    print("Demon")
else:
    for k in range(1, demon + 2):
        price = max(0, k - cut, 2 * k - degrees)
        print("@cost", k, price, file=sys.stderr)
    print("Unknown" if price > angel else "Angel")
