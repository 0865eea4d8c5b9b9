import sys


def augment(u, sink, out, seen):
    if u == sink:
        return True
    seen.add(u)
    for v in sorted(out[u]):
        if v not in seen and augment(v, sink, out, seen):
            if u in out[v]:
                out[u].remove(v)
            else:
                out[v].add(u)
            return True
    return False


def connectivity(rows):
    out = {u: {v for v, ch in enumerate(row) if ch == "Y"} for u, row in enumerate(rows)}
    routes = 0
    while augment(0, len(rows) - 1, out, set()):
        routes += 1
    return routes


def verdict(rows, angel, demon):
    last = len(rows) - 1
    if demon >= last:
        return "Demon"
    need = demon + 1
    if need - connectivity(rows) > angel:
        return "Unknown"
    at_source = need - rows[0].count("Y")
    at_sink = need - rows[last].count("Y")
    shared = 1 if rows[0][last] == "N" else 0
    if at_source + at_sink - shared > angel:
        return "Unknown"
    return "Angel"


_, *rows, angel, demon = sys.stdin.read().split()
print(verdict(rows, int(angel), int(demon)))
