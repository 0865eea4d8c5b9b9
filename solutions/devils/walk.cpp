#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

// How far the ogre's breath goes, by second % 4.
const int REACH[] = {-1, 0, 1, 0};

pair<int, int> solve(int n) {
  int row, column;      // the angel, from 1
  int o_row, o_column;  // the ogre
  int x_row, x_column;  // Xill
  int z_row, z_column;  // Zahhak
  cin >> row >> column >> o_row >> o_column;
  cin >> x_row >> x_column >> z_row >> z_column;

  // Start: she faces inwards, and all is clean.
  int down = row == 1 ? 1 : row == n ? -1 : 0;
  int right = column == 1 ? 1 : column == n ? -1 : 0;
  int z_down = 1, z_right = 1;
  vector poisoned_at(n + 1, vector<int>(n + 1, 0));

  for (int second = 1; second <= n; second++) {
    if (second > 1) {
      // Walk: she goes one cell on.
      row += down;
      column += right;

      if (second % 2 == 0) {
        if (z_row + z_down < 1 || z_row + z_down > n) {
          // Up: the bottom wall turns him.
          z_down = -z_down;
        }
        // Zig: Zahhak changes his row.
        z_row += z_down;
      } else {
        if (z_column + z_right < 1 ||
            z_column + z_right > n) {
          // Left: the right wall turns him.
          z_right = -z_right;
        }
        // Zag: Zahhak changes his column.
        z_column += z_right;
      }
    }
    if (poisoned_at[z_row][z_column] == 0) {
      // Poison: note when he first stands here.
      poisoned_at[z_row][z_column] = second;
    }

    // Ogre: is she within his breath?
    int away =
        max(abs(row - o_row), abs(column - o_column));
    bool by_ogre = away <= REACH[second % 4];
    // Xill: is it his second, and his colour?
    bool alike =
        (row + column) % 2 == (x_row + x_column) % 2;
    bool by_xill = second == x_row && alike;
    // Trail: has Zahhak been on her cell?
    bool by_poison = poisoned_at[row][column] > 0;

    // Judges ignore this, and Angelstep draws it.
    fprintf(stderr, "@angel %d %d %d\n@zahhak %d %d %d\n",
            second, row, column, second, z_row, z_column);
    fprintf(stderr, "@ogre %d %d\n", second, by_ogre);
    fprintf(stderr, "@xill %d %d\n", second, by_xill);
    fprintf(stderr, "@poison %d %d\n", second, by_poison);
    if (by_ogre || by_xill || by_poison) {
      // Death: her cell is the answer.
      return {row, column};
    }
  }

  // Across: nobody has struck her.
  return {-1, -1};
}

int main() {
  int cases, n;
  cin >> cases;
  for (int k = 1; k <= cases; k++) {
    fprintf(stderr, "@case %d\n", k);
    cin >> n;
    auto [row, column] = solve(n);
    cout << row << ' ' << column << '\n';
  }
}
