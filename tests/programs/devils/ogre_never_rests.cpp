#include <iostream>
#include <vector>
using namespace std;

struct Cell {
  int r, c;
};
istream& operator>>(istream& in, Cell& cell) { return in >> cell.r >> cell.c; }

bool breath(int t, Cell a, Cell o) {
  if (t % 4 == 2) return abs(a.r - o.r) <= 1 && abs(a.c - o.c) <= 1;
  return a.r == o.r && a.c == o.c;
}

Cell walk() {
  int n;
  Cell a, o, x, z, d = {1, 1};
  cin >> n >> a >> o >> x >> z;
  Cell step = {(a.r == 1) - (a.r == n), (a.c == 1) - (a.c == n)};
  vector<vector<char>> bad(n + 1, vector<char>(n + 1));
  for (int t = 1; t <= n; t++) {
    bad[z.r][z.c] = 1;
    cerr << "@ogre " << t << " " << breath(t, a, o) << endl;
    if (breath(t, a, o) || bad[a.r][a.c] || (t == x.r && (a.r + a.c) % 2 == (x.r + x.c) % 2)) return a;
    a.r += step.r;
    a.c += step.c;
    if (t & 1) {
      if (z.r + d.r > n || z.r + d.r < 1) d.r *= -1;
      z.r += d.r;
    } else {
      if (z.c + d.c > n || z.c + d.c < 1) d.c *= -1;
      z.c += d.c;
    }
  }
  return {-1, -1};
}

int main() {
  int tests;
  cin >> tests;
  while (tests--) {
    Cell end = walk();
    cout << end.r << " " << end.c << endl;
  }
}
