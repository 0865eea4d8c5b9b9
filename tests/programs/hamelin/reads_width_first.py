def main():
    y, x = map(int, input().split())
    path = input()
    width, height = map(int, input().split())
    rows = [input() for _ in range(height)]
    children = {(i, j) for i in range(height) for j in range(width) if rows[i][j] == "*"}
    entered = {(y, x): 0}
    count = heading = 0
    for now, letter in enumerate(path):
        heading = (heading + "SR_L".index(letter)) % 4
        y = (y + (heading == 1) - (heading == 3)) % height
        x = (x + (heading == 0) - (heading == 2)) % width
        age = now - entered.get((y, x), -(10**9))
        if age < count:
            return age
        if age > count and (y, x) in children:
            children.remove((y, x))
            count += 1
        entered[y, x] = now + 1
    return 0


if __name__ == "__main__":
    print(main())
