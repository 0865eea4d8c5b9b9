import re
import sys
from collections import defaultdict, deque


def read_game():
    words = re.sub(r"[^A-Z0-9]", " ", sys.stdin.read()).split()
    matrix = [word for word in words if not word.isdigit()]
    return matrix, int(words[-2]), int(words[-1])


def find_path(residual, source, sink):
    parent = {source: None}
    frontier = deque([source])
    while frontier:
        node = frontier.popleft()
        for other, room in residual[node].items():
            if room > 0 and other not in parent:
                parent[other] = node
                frontier.append(other)
    if sink not in parent:
        return []
    path = []
    node = sink
    while parent[node] is not None:
        path.append((parent[node], node))
        node = parent[node]
    return path


def solve(matrix, budget, cuts):
    sink = len(matrix) - 1
    if cuts >= sink:
        return "Demon"
    residual = defaultdict(dict)
    degree = defaultdict(int)
    for i, row in enumerate(matrix):
        for j, mark in enumerate(row):
            if mark == "Y":
                residual[i][j] = 1
                degree[i] += 1
    routes = 0
    path = find_path(residual, 0, sink)
    while path:
        for u, v in path:
            residual[u][v] -= 1
            residual[v][u] += 1
        routes += 1
        path = find_path(residual, 0, sink)
    spare = degree[0] + degree[sink] - 2 * routes
    if matrix[0][sink] == "N":
        spare += 1
    while routes <= cuts:
        if spare > 0:
            spare -= 1
            budget -= 1
        else:
            budget -= 2
        routes += 1
    if budget < 0:
        return "Unknown"
    return "Angel"


print(solve(*read_game()))
