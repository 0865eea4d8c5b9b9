def ask(prompt):
    return [int(word) for word in input(prompt).split()]


def reflect(value, n):
    value = (value - 1) % (2 * n - 2) + 1
    return value if value <= n else 2 * n - value


(tests,) = ask("Enter the number of tests: ")
for _ in range(tests):
    (n,) = ask("")
    angel, ogre, xill, zahhak = ask(""), ask(""), ask(""), ask("")
    poisoned = []
    answer = [-1, -1]
    for t in range(1, n + 1):
        here = [t if v == 1 else n - t + 1 if v == n else v for v in angel]
        poisoned.append([reflect(zahhak[0] + t // 2, n), reflect(zahhak[1] + (t - 1) // 2, n)])
        ring = [[ogre[0] + i, ogre[1] + j] for i in (-1, 0, 1) for j in (-1, 0, 1)]
        fire = [[], [ogre], ring, [ogre]][t % 4]
        if here in fire + poisoned or (t == xill[0] and sum(here) % 2 == sum(xill) % 2):
            answer = here
            break
    print(*answer)
