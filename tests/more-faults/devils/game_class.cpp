#include <iostream>
#include <vector>
using namespace std;

class Game {
 public:
  void read() {
    cin >> size;
    for (int i = 0; i < 4; i++) {
      cin >> row[i] >> col[i];
      row[i]--;
      col[i]--;
    }
    poisonedAt.assign(size, vector<int>(size, NEVER));
  }

  void spreadPoison() {
    int r = row[ZAHHAK], c = col[ZAHHAK];
    bool goingDown = true, goingRight = true;
    for (int second = 1; second <= size; second++) {
      if (poisonedAt[r][c] == NEVER) poisonedAt[r][c] = second;
      if (second % 2 == 1) {
        if (r == size - 1) goingDown = false;
        r += goingDown ? 1 : -1;
      } else {
        if (c == size - 1) goingRight = false;
        c += goingRight ? 1 : -1;
      }
    }
  }

  void walk() const {
    const int DR[] = {1, -1, 0, 0}, DC[] = {0, 0, 1, -1};
    int side = 3;
    if (row[ANGEL] == 0) side = 0;
    if (row[ANGEL] == size - 1) side = 1;
    if (col[ANGEL] == 0) side = 2;
    for (int i = 0; i < size; i++) {
      int r = row[ANGEL] + i * DR[side];
      int c = col[ANGEL] + i * DC[side];
      if (deadly(r, c, i + 1)) {
        cout << r + 1 << " " << c + 1 << endl;
        return;
      }
    }
    cout << "-1 -1" << endl;
  }

 private:
  enum { ANGEL, OGRE, XILL, ZAHHAK, NEVER = 1000000 };
  int size = 0;
  int row[4] = {}, col[4] = {};
  vector<vector<int>> poisonedAt;

  bool deadly(int r, int c, int second) const {
    int dr = r - row[OGRE], dc = c - col[OGRE];
    int squared = dr * dr + dc * dc;
    if (second % 2 == 1 && squared == 0) return true;
    if (second % 4 == 2 && squared <= 2) return true;
    if (second == row[XILL] + 1 && (r + c) % 2 == (row[XILL] + col[XILL]) % 2) return true;
    return poisonedAt[r][c] <= second;
  }
};

int main() {
  int tests;
  cin >> tests;
  while (tests-- > 0) {
    Game game;
    game.read();
    game.spreadPoison();
    game.walk();
  }
  return 0;
}
