import sys

# How far the ogre's breath goes, by second % 4.
REACH = [-1, 0, 1, 0]


def trace(*values: object) -> None:
    """Judges ignore this, and Angelstep draws it."""
    print(*values, file=sys.stderr)


def read_cell() -> tuple[int, int]:
    row, column = map(int, input().split())  # from 1
    return row, column


def solve(n: int) -> tuple[int, int]:
    row, column = read_cell()  # the angel
    o_row, o_column = read_cell()  # the ogre
    x_row, x_column = read_cell()  # Xill
    z_row, z_column = read_cell()  # Zahhak

    # Start: she faces inwards, and all is clean.
    down = 1 if row == 1 else -1 if row == n else 0
    right = 1 if column == 1 else -1 if column == n else 0
    z_down = z_right = 1
    poisoned_at = [[0] * (n + 1) for _ in range(n + 1)]

    for second in range(1, n + 1):
        if second > 1:
            # Walk: she goes one cell on.
            row += down
            column += right

            if second % 2 == 0:
                if not 1 <= z_row + z_down <= n:
                    # Up: the bottom wall turns him.
                    z_down = -z_down
                # Zig: Zahhak changes his row.
                z_row += z_down
            else:
                if not 1 <= z_column + z_right <= n:
                    # Left: the right wall turns him.
                    z_right = -z_right
                # Zag: Zahhak changes his column.
                z_column += z_right
        if poisoned_at[z_row][z_column] == 0:
            # Poison: note when he first stands here.
            poisoned_at[z_row][z_column] = second

        # Ogre: is she within his breath?
        away = max(abs(row - o_row), abs(column - o_column))
        by_ogre = away <= REACH[second % 4]
        # Xill: is it his second, and his colour?
        alike = (row + column) % 2 == (x_row + x_column) % 2
        by_xill = second == x_row and alike
        # Trail: has Zahhak been on her cell?
        by_poison = poisoned_at[row][column] > 0

        trace("@angel", second, row, column)
        trace("@zahhak", second, z_row, z_column)
        trace("@ogre", second, by_ogre)
        trace("@xill", second, by_xill)
        trace("@poison", second, by_poison)
        if by_ogre or by_xill or by_poison:
            # Death: her cell is the answer.
            return row, column

    # Across: nobody has struck her.
    return -1, -1


for case in range(1, int(input()) + 1):
    trace("@case", case)
    print(*solve(int(input())))
