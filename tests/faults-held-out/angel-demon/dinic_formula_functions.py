import re
import sys
from collections import deque


def build_levels(cap):
    level = [-1] * len(cap)
    level[0] = 0
    queue = deque([0])
    while queue:
        u = queue.popleft()
        for v, c in enumerate(cap[u]):
            if c > 0 and level[v] < 0:
                level[v] = level[u] + 1
                queue.append(v)
    return level


def push(cap, level, ptr, u):
    n = len(cap)
    if u == n - 1:
        return True
    while ptr[u] < n:
        v = ptr[u]
        ptr[u] += 1
        if cap[u][v] > 0 and level[v] == level[u] + 1 and push(cap, level, ptr, v):
            cap[u][v] -= 1
            cap[v][u] += 1
            return True
    return False


def min_cut(rows):
    cap = [[int(ch == "Y") for ch in row] for row in rows]
    total = 0
    while True:
        level = build_levels(cap)
        if level[-1] < 0:
            return total
        ptr = [0] * len(cap)
        while push(cap, level, ptr, 0):
            total += 1


def price(rows, routes):
    cut_bound = routes - min_cut(rows)
    ends_bound = 2 * routes - rows[0].count("Y") - rows[-1].count("Y")
    if rows[0][-1] == "N":
        ends_bound -= 1
    return max(0, cut_bound, ends_bound)


def main():
    text = sys.stdin.read()
    rows = re.findall(r"[YN]+", text)
    *_, adds, removals = map(int, re.findall(r"\d+", text))
    if removals >= len(rows) - 1:
        print("Demon")
    elif price(rows, removals + 1) <= adds:
        print("Angel")
    else:
        print("Unknown")


if __name__ == "__main__":
    main()
