import sys

numbers = iter(map(int, sys.stdin.buffer.read().split()))


def folded(start, moves, n):
    place = (start + moves) % (2 * n - 2)
    return min(place, 2 * n - 2 - place)


for _ in range(next(numbers)):
    n = next(numbers)
    y, x, oy, ox, xy, xx, zy, zx = (next(numbers) - 1 for _ in range(8))
    if y in (0, n - 1):
        lane = [(abs(y - i), x) for i in range(n)]
    else:
        lane = [(y, abs(x - i)) for i in range(n)]
    trail = set()
    for i, (y, x) in enumerate(lane):
        zahhak = folded(zy, (i + 1) // 2, n), folded(zx, i // 2, n)
        trail.add(zahhak)
        sys.stderr.write(f"@angel {i} {y} {x}\n@zahhak {i} {zahhak[0]} {zahhak[1]}\n")
        burnt = i % 4 != 3 and max(abs(y - oy), abs(x - ox)) <= i % 2
        if burnt or (i == xy and (y + x + xy + xx) % 2 == 0) or (y, x) in trail:
            print(y + 1, x + 1)
            break
    else:
        print("-1 -1")
