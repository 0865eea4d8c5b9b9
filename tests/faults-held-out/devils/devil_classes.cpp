#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct Point {
  int row = 0, col = 0;
  bool operator==(const Point& other) const { return row == other.row && col == other.col; }
  bool isWhite() const { return (row + col) % 2 == 0; }
};

istream& operator>>(istream& in, Point& p) { return in >> p.row >> p.col; }

struct Ogre {
  Point pos;
  int breath = 0;
  void tick() { breath = (breath + 1) % 4; }
  bool kills(const Point& p) const {
    int dr = p.row - pos.row, dc = p.col - pos.col;
    if (breath == 2) return dr * dr + dc * dc <= 2;
    return breath != 0 && p == pos;
  }
};

struct Xill {
  Point pos;
  bool kills(const Point& p, int time) const { return time == pos.row && p.isWhite() == pos.isWhite(); }
};

struct Zahhak {
  Point pos;
  int rowStep = 1, colStep = 1;
  bool vertical = true;
  vector<Point> trail;
  static void advance(int& value, int& step, int size) {
    if (value + step > size || value + step < 1) step = -step;
    value += step;
  }
  void move(int size) {
    if (vertical) advance(pos.row, rowStep, size);
    if (!vertical) advance(pos.col, colStep, size);
    vertical = !vertical;
  }
  void poison() { trail.push_back(pos); }
  bool kills(const Point& p) const { return find(trail.begin(), trail.end(), p) != trail.end(); }
};

Point play() {
  int size;
  Point angel;
  Ogre ogre;
  Xill xill;
  Zahhak zahhak;
  cin >> size >> angel >> ogre.pos >> xill.pos >> zahhak.pos;
  const int down = (angel.row == 1) - (angel.row == size);
  const int right = (angel.col == 1) - (angel.col == size);
  for (int time = 1; time <= size; time++) {
    ogre.tick();
    zahhak.poison();
    if (ogre.kills(angel) || xill.kills(angel, time) || zahhak.kills(angel)) return angel;
    zahhak.move(size);
    angel.row += down;
    angel.col += right;
  }
  return Point{-1, -1};
}

int main() {
  int games;
  cin >> games;
  for (int g = 0; g < games; g++) {
    Point result = play();
    cout << result.row << " " << result.col << endl;
  }
}
