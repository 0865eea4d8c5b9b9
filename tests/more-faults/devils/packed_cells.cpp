#include <cstdlib>
#include <iostream>
#include <unordered_set>
using namespace std;

// A cell is row * W + column.
const int W = 1000;

int readCell() {
  int r, c;
  cin >> r >> c;
  return r * W + c;
}

int main() {
  int q;
  cin >> q;
  while (q--) {
    int n;
    cin >> n;
    int me = readCell();
    int og = readCell();
    int xi = readCell();
    int za = readCell();
    int step = me / W == 1 ? W : me / W == n ? -W : me % W == 1 ? 1 : -1;
    int mv[2] = {W, 1};
    unordered_set<int> seen;
    seen.insert(za);
    int ans = 0;
    for (int s = 1; s <= n && !ans; s++) {
      if (s >= 2) {
        int k = s % 2;
        int to = za + mv[k];
        if (to / W < 1 || to / W > n || to % W < 1 || to % W > n) {
          mv[k] = -mv[k];
          to = za + mv[k];
        }
        za = to;
        seen.insert(za);
        me += step;
      }
      int gap = abs(me - og);
      if (s % 4 != 0 && gap == 0) ans = me;
      if (s % 4 == 2 && (gap == 1 || abs(gap - W) <= 1)) ans = me;
      if (s == xi / W && (me / W + me % W) % 2 == (xi / W + xi % W) % 2) ans = me;
      if (seen.count(me)) ans = me;
    }
    if (ans)
      cout << ans / W << " " << ans % W << endl;
    else
      cout << -1 << " " << -1 << endl;
  }
}
