def cell():
    r, c = input().split()
    return [int(r) - 1, int(c) - 1]


for _ in range(int(input())):
    last = int(input()) - 1
    angel, ogre, xill, zahhak = cell(), cell(), cell(), cell()
    axis = 0 if angel[0] in (0, last) else 1
    forward = 1 if angel[axis] == 0 else -1
    heading, poisoned = [1, 1], []
    for i in range(last + 1):
        poisoned.append(zahhak[:])
        near = abs(angel[0] - ogre[0]) <= 1 and abs(angel[1] - ogre[1]) <= 1
        burnt = (i % 2 == 0 and angel == ogre) or (i % 4 == 1 and near)
        if burnt or angel in poisoned or (i == xill[0] and sum(angel + xill) % 2 == 0):
            print(angel[0], angel[1])
            break
        angel[axis] += forward
        if not 0 <= zahhak[i % 2] + heading[i % 2] <= last:
            heading[i % 2] *= -1
        zahhak[i % 2] += heading[i % 2]
    else:
        print(-1, -1)
