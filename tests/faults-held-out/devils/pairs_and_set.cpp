#include <cstdlib>
#include <iostream>
#include <set>
#include <utility>
using namespace std;

typedef pair<int, int> Cell;

Cell heading(Cell start, int n) {
  if (start.first == 1) return {1, 0};
  if (start.first == n) return {-1, 0};
  if (start.second == 1) return {0, 1};
  return {0, -1};
}

bool ogreHits(Cell angel, Cell ogre, int t) {
  if (t % 4 == 0) return false;
  if (t % 4 == 2) {
    return abs(angel.first - ogre.first) <= 1 && abs(angel.second - ogre.second) <= 1;
  }
  return angel == ogre;
}

int colour(Cell c) { return (c.first + c.second) % 2; }

Cell solve(int n, Cell angel, Cell ogre, Cell xill, Cell zahhak) {
  Cell dir = heading(angel, n);
  Cell zdir = {1, 1};
  set<Cell> poison;
  poison.insert(zahhak);
  for (int t = 1; t <= n; t++) {
    if (t > 1) {
      angel.first += dir.first;
      angel.second += dir.second;
      if (t % 2 == 0) {
        int row = zahhak.first + zdir.first;
        if (row < 1 || row > n) zdir.first = -zdir.first;
        zahhak.first += zdir.first;
      } else {
        int col = zahhak.second + zdir.second;
        if (col < 1 || col > n) zdir.second = -zdir.second;
        zahhak.second += zdir.second;
      }
      poison.insert(zahhak);
    }
    if (ogreHits(angel, ogre, t)) return angel;
    if (t == xill.first && colour(angel) == colour(xill)) return angel;
    if (poison.count(angel)) return angel;
  }
  return {-1, -1};
}

int main() {
  int tests;
  cin >> tests;
  while (tests--) {
    int n;
    Cell a, o, x, z;
    cin >> n >> a.first >> a.second >> o.first >> o.second;
    cin >> x.first >> x.second >> z.first >> z.second;
    Cell answer = solve(n, a, o, x, z);
    cout << answer.first << " " << answer.second << "\n";
  }
  return 0;
}
